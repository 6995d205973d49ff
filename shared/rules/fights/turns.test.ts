import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ROUND } from '../../core';
import { readCampaignFile } from '../../io/file';
import type { Command } from '../../play';
import { Game, newGame, walker } from '../../testing';
import { findBeing } from '../party';
import { blankCreature } from '../tables';
import { attackTest } from './fight';

const NEXT: Command = { type: 'nextTurn' };
const blind = (who: string, rounds: number): Command => ({
  type: 'addCondition',
  who: [who],
  conditionId: 'blinded',
  duration: rounds * ROUND,
});

function watch(game: Game) {
  const fight = () => game.campaign.scene.fight!;
  const being = (id: string) => findBeing(game.campaign, id)!;
  const acting = () => `${fight().round} ${being(fight().turnId!).name}`;
  const turns = (count: number) => Array.from({ length: count }, () => game.play(NEXT) && acting());
  return { game, fight, being, acting, turns };
}

/** The order is Ash 16, Bea 12, Cy 8, Wolf 4. */
function fightOfFour() {
  const game = newGame({ party: ['Ash', 'Bea', 'Cy'].map((name) => walker(name)), legs: [{ miles: 200 }] });
  game.play({ type: 'startFight', bands: [{ creature: blankCreature('wolf', 'Wolf'), count: 1 }] });
  const wolf = game.campaign.scene.foes[0]!.id;
  game.play({ type: 'rollInitiative', dice: { Ash: 16, Bea: 12, Cy: 8, [wolf]: 4 } });
  return { ...watch(game), wolf };
}

describe('the turn order', () => {
  it('skips nobody when the one acting is moved to the end', () => {
    const { game, acting, turns } = fightOfFour();
    game.play({ type: 'setInitiative', who: 'Ash', initiative: 2 });
    expect([acting(), ...turns(4)]).toEqual(['1 Ash', '1 Bea', '1 Cy', '1 Wolf', '2 Bea']);
  });

  it('lets the one acting delay, and keep the new place', () => {
    const { game, acting, turns } = fightOfFour();
    game.play({ type: 'delayTurn', after: 'Cy' });
    expect([acting(), ...turns(6)]).toEqual(['1 Bea', '1 Cy', '1 Ash', '1 Wolf', '2 Bea', '2 Cy', '2 Ash']);
    expect(game.refusalOf({ type: 'delayTurn', after: 'Bea' })?.message).toContain('still to act');
  });

  it.each<[string, (id: string) => Command]>([
    ['removed', (id) => ({ type: 'removeFoes', ids: [id] })],
    ['felled', (id) => ({ type: 'damage', who: [id], amount: '99' })],
  ])('begins a new round when the last is %s on its own turn', (_how, command) => {
    const { game, acting, turns, wolf } = fightOfFour();
    const { clock } = game.campaign;
    turns(3);
    game.play(command(wolf));
    expect([acting(), game.campaign.clock]).toEqual(['2 Ash', clock + ROUND]);
  });

  it('passes the turn of someone who dies, and stands still when nobody is left', () => {
    const { game, acting, fight, wolf } = fightOfFour();
    game.play({ type: 'kill', who: 'Ash' });
    expect(acting()).toBe('1 Bea');
    game.play({ type: 'removeFoes', ids: [wolf] }, { type: 'kill', who: 'Cy' }, { type: 'kill', who: 'Bea' });
    expect(fight()).toMatchObject({ round: 1, turnId: null });
  });

  it('gives a newcomer a turn in this round only if their place is still to come', () => {
    const { game, turns } = fightOfFour();
    game.play(NEXT, { type: 'addFoes', bands: [{ creature: blankCreature('rat', 'Rat'), count: 3 }] });
    const [one = '', two = '', three = ''] = game.campaign.scene.foes.slice(1).map(({ id }) => id);
    game.play(
      { type: 'rollInitiative', dice: { [one]: 20, [two]: 10, [three]: 19 } },
      { type: 'setInitiative', who: three, initiative: 1 },
    );
    expect(turns(5)).toEqual(['1 Rat 2', '1 Cy', '1 Wolf', '1 Rat 3', '2 Rat 1']);
  });

  it('does not move on from a hit until its damage is dealt or waived', () => {
    const { game, being, wolf, turns } = fightOfFour();
    const club = { name: 'Club', missile: false, bonus: 0, damage: '1d6', poisonId: null };
    const tests = [{ ...attackTest(being('Ash'), club, being(wolf)), dice: [19] }];
    const attack: Command = { type: 'check', purpose: { kind: 'attack' }, tests };
    game.play(attack);
    const wait: Command = { type: 'advance', hours: 0.01, activity: 'wait' };
    for (const command of [NEXT, attack, wait, { type: 'delayTurn', after: 'Cy' } as const])
      expect(game.refusalOf(command)?.message).toContain('Ash has hit Wolf');
    expect(game.play({ type: 'waiveHit' })).toMatchObject([{ text: 'Ash’s hit does Wolf no harm' }]);
    expect(turns(1)).toEqual(['1 Bea']);
  });

  it('does not end with a hit on a character undealt', () => {
    const { game, being, wolf } = fightOfFour();
    const bite = { name: 'Bite', missile: false, bonus: 0, damage: '1d6', poisonId: null };
    const tests = [{ ...attackTest(being(wolf), bite, being('Ash')), dice: [19] }];
    game.play({ type: 'check', purpose: { kind: 'attack' }, tests });
    expect(game.refusalOf({ type: 'endFight' })?.message).toContain('Wolf has hit Ash');
  });

  it('goes on rightly in a fight saved by version 1', async () => {
    const text = readFileSync(
      new URL('../../io/file/fixtures/version-1-mid-fight.waybook', import.meta.url),
      'utf8',
    );
    const { game, acting, turns } = watch(new Game((await readCampaignFile(text)).campaign));
    expect([acting(), ...turns(8)].join(', ')).toBe(
      '1 Wren, 1 Maren, 1 Torvald, 1 Kesh, 1 Cutpurse, 1 Road warden 2, 1 Road warden 3, 1 Isaude, 2 Road warden 1',
    );
    // Torvald was blinded for three rounds, before his turn in the first.
    turns(14);
    expect([acting(), game.who('torvald').afflictions.length]).toEqual(['3 Torvald', 1]);
    turns(10);
    expect([acting(), game.who('torvald').afflictions.length]).toEqual(['4 Torvald', 0]);
  });
});

describe('a condition in a fight', () => {
  it.each([
    ['Ash', 3],
    ['Cy', 1],
    ['Bea', 1],
  ])('on %s lasts until the turn in which it began comes round', (victim, before) => {
    const { game, turns } = fightOfFour();
    turns(before);
    game.play(blind(victim, 1));
    const blinded = [1, 2, 3, 4].map(() => turns(1) && game.who(victim).afflictions.length);
    expect(blinded).toEqual([1, 1, 1, 0]);
  });

  it('follows the clock once the fight is over', () => {
    const { game, turns } = fightOfFour();
    turns(3);
    game.play(blind('Ash', 1), blind('Bea', 2), NEXT, { type: 'endFight' });
    expect(game.campaign.party.map(({ afflictions }) => afflictions.length)).toEqual([0, 1, 0]);
    game.play({ type: 'advance', hours: ROUND / 3600, activity: 'wait' });
    expect(game.who('Bea').afflictions).toEqual([]);
  });
});

it.each<Command>([
  { type: 'longRest' },
  { type: 'interlude' },
  { type: 'restDays', days: 1 },
  { type: 'travelUntilEvent' },
  { type: 'montage' },
  { type: 'advance', hours: 1, activity: 'wait' },
  { type: 'advance', hours: 8, activity: 'rest', montage: true },
  { type: 'advance', hours: 0.5, activity: 'shelter' },
  {
    type: 'check',
    purpose: { kind: 'forage' },
    tests: [{ who: 'Ash', subject: { kind: 'skill', id: 'survival' }, dc: 10 }],
  },
])('a fight refuses %j as it refuses travel', (command) => {
  const { game } = fightOfFour();
  expect(game.refusalOf(command)?.message).toContain('End the encounter');
  expect(game.refusalOf(command)).toEqual(game.refusalOf({ type: 'travelDay' }));
});
