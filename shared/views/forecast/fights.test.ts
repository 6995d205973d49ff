import { describe, expect, test } from 'vitest';
import { firstSample } from '../../testing';
import { newDice } from '../../core';
import type { RulesetId } from '../../model';
import { settleFight } from '../../play';
import { bandsOf } from '../../rules/encounters';
import { blankCreature, blankRow } from '../../rules/tables';
import { type MeetingSetting, ogreRoad, weapon } from '../../testing/meetings';
import { marginOf } from './counts';
import { battlefieldOf, fightOdds, fightOddsInWords } from './fight-odds';
import { forecast } from './forecast';
import { unattended } from './play-out';

const four = Array.from({ length: 4 }, () => ({ attacks: [weapon('1d8', 3)], defence: 13 }));

/** The chance that the hero falls: 8 health, hitting 8 times in 20 for 1d6, against 7 health, 10 in 20 and 1d4. */
function exactDuel(): number {
  const known = new Map<string, number>();
  function falls(hero: number, foe: number, isHeros: boolean, turns: number): number {
    if (hero <= 0 || foe <= 0 || turns === 0) return Number(hero <= 0);
    const key = [hero, foe, isHeros, turns].join();
    if (known.has(key)) return known.get(key)!;
    const [hits, sides] = isHeros ? [8 / 20, 6] : [10 / 20, 4];
    const after = (blow: number) =>
      falls(isHeros ? hero : hero - blow, isHeros ? foe - blow : foe, !isHeros, turns - 1);
    let chance = (1 - hits) * after(0);
    for (let blow = 1; blow <= sides; blow++) chance += (hits / sides) * after(blow);
    known.set(key, chance);
    return chance;
  }
  // The party wins a tie for initiative.
  return (210 / 400) * falls(8, 7, true, 40) + (190 / 400) * falls(8, 7, false, 40);
}

test.each<RulesetId>(['proficiency', 'willpower'])('a duel agrees with its exact odds (%s)', (ruleset) => {
  const game = ogreRoad({
    ruleset,
    party: [{ maxHealth: 8, health: 8, defence: 11 }],
    ogre: { maxHealth: 7, defence: 13, attacks: [weapon('1d4')] },
  });
  game.play({ type: 'rollEncounter', tableId: 'ogres' }, { type: 'acceptEncounter' });
  const [runs, random, exact] = [10_000, newDice('duel'), exactDuel()];
  const start = battlefieldOf(game.campaign);
  const [party, scene] = [JSON.stringify(start.party), JSON.stringify(game.campaign.scene)];
  let lost = 0;
  for (let run = 0; run < runs; run++) {
    const copy = { ...start, party: JSON.parse(party), scene: JSON.parse(scene) };
    if (settleFight(unattended(copy, random, null)) === 'lost') lost++;
  }
  expect(Math.abs(lost / runs - exact)).toBeLessThan(1.5 * marginOf(exact, runs));
});

describe('a journey is never safer for', () => {
  const RUNS = 200;
  const ogre = { maxHealth: 10, stealth: 0, attacks: [weapon('1d6', 3)] };
  function expectNoSafer(settings: (MeetingSetting & { rations?: number })[]): void {
    const risks = settings.map(({ rations = 1000, ...setting }) => {
      const game = ogreRoad({ party: four, ogre, ...setting });
      game.campaign.supplies.rations = rations;
      const { anyDeath, endings } = forecast(game.whole, { runs: RUNS, seed: 1 });
      return [anyDeath, endings.lost, 1 - endings.arrived];
    });
    for (const [at, risk] of risks.slice(1).entries())
      for (const [kind, chance] of risk.entries())
        expect(chance).toBeGreaterThanOrEqual(risks[at]![kind]! - marginOf(0.5, RUNS));
    expect(risks.at(-1)![0]).toBeGreaterThan(risks[0]![0]! + 0.2);
  }

  test.each([0.25, 0.5, null] as const)('more foes, where the party flees at %s', (fleeAt) =>
    expectNoSafer([1, 2, 3, 4, 5, 7, 12].map((count) => ({ count, protocols: { fleeAt, slipPast: true } }))),
  );

  test('a stronger foe', () =>
    expectNoSafer(
      ['1d6', '2d6', '4d6', '8d6', '20d6'].map((damage) => ({
        ogre: { ...ogre, maxHealth: 30, attacks: [weapon(damage, 3)] },
      })),
    ));

  test('fewer rations', () => expectNoSafer([40, 16, 8, 0].map((rations) => ({ count: 4, rations }))));
});

describe('the sample', () => {
  const toWounds = ({ characters }) =>
    characters.map(({ causes }) => causes.find(({ cause }) => cause === 'wounds')?.chance ?? 0);

  test('seldom loses anyone to its stock tables', () => {
    expect(Math.max(...toWounds(forecast(firstSample(1), { runs: 300, seed: 1 })))).toBeLessThan(0.05);
  });

  test('is doomed by three dragons on every leg', () => {
    const campaign = structuredClone(firstSample(1));
    const dragon = { maxHealth: 200, defence: 19, alertness: 21, attacks: [weapon('4d10+7', 13)] };
    campaign.library.creatures.push(blankCreature('dragon', 'Dragon', dragon));
    const rows = [blankRow(1, 4, { text: 'Dragons', creatures: [{ creatureId: 'dragon', count: '3' }] })];
    for (const table of campaign.library.tables) Object.assign(table, { die: '1d4', rows });
    expect(forecast(campaign, { runs: 100, seed: 1 }).endings.lost).toBeGreaterThan(0.95);
  });
});

describe('the odds in a prompt', () => {
  function wordsFor(setting: MeetingSetting): string {
    const game = ogreRoad({ party: four, ...setting });
    game.play({ type: 'rollEncounter', tableId: 'ogres' });
    const before = structuredClone(game.whole);
    const bands = bandsOf(game.campaign, game.campaign.prompts[0].encounter);
    const words = fightOddsInWords(fightOdds(battlefieldOf(game.campaign), bands));
    expect(game.whole).toEqual(before);
    return words;
  }

  test('run from trivial to hopeless, and leave the campaign and its dice alone', () => {
    expect(wordsFor({})).toBe('trivial');
    expect(wordsFor({ count: 1_000_000, ogre: { attacks: [weapon('50')] } })).toBe(
      'all are lost nearly every time',
    );
  });

  test.each([
    [{ someoneFalls: 0.42 }, 'someone falls in 4 of 10'],
    [{ someoneFalls: 0.9, someoneDies: 0.04 }, 'someone falls in 9 of 10, someone dies in 1 of 30'],
    [{ healthLost: 0.2 }, 'wounds, but hardly ever a fall'],
  ])('word %o', (odds, words) => {
    expect(fightOddsInWords({ healthLost: 0, someoneFalls: 0, someoneDies: 0, allLost: 0, ...odds })).toBe(
      words,
    );
  });
});
