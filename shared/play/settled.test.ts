import { describe, expect, test } from 'vitest';
import { DAY, patch, ROUND } from '../core';
import type { Entry, RulesetId } from '../model';
import { unarmed } from '../rules/fights';
import { blankCreature } from '../rules/tables';
import { applySoundly, type Game, VENOM, walker } from '../testing';
import { type MeetingSetting, ogreRoad, weapon } from '../testing/meetings';
import { eventOf } from '../wording';

const ROLL = { type: 'rollEncounter', tableId: 'ogres' } as const;
const HARMLESS = { attacks: [weapon('0')] };
const TOUGH = { maxHealth: 1000, health: 1000 };

const events = (entries: Entry[], type: string) =>
  entries.map(eventOf).filter((event) => event?.type === type);
const endOf = (game: Game) => events(game.journal, 'encounterEnd').at(-1);
const attacksBy = (game: Game, who: string) =>
  events(game.journal, 'attack').filter(({ name }) => name.startsWith(who));
const many = <Item>(count: number, item: Item): Item[] => Array.from({ length: count }, () => item);

describe.each<RulesetId>(['proficiency', 'willpower'])('under %s', (ruleset) => {
  function settled(setting: MeetingSetting, prepare?: (game: Game) => void): Game {
    const game = ogreRoad({ ruleset, ...setting });
    prepare?.(game);
    game.play(ROLL, { type: 'settleEncounter' });
    return game;
  }
  const share = (times: number, setting: MeetingSetting, happens: (game: Game) => unknown): number =>
    Array.from({ length: times }, (_, seed) => settled({ ...setting, seed })).filter(happens).length / times;

  describe('a meeting', () => {
    const brief = { maxHealth: 1, defence: 0 };

    test('comes to blows never, always or one time in three, and a row overrules its creatures', () => {
      expect(share(10, { ogre: { ...brief, temper: 'peaceful' } }, endOf)).toBe(0);
      expect(share(10, { ogre: brief }, endOf)).toBe(1);
      expect(share(10, { ogre: brief, row: { temper: 'peaceful' } }, endOf)).toBe(0);
      expect(Math.abs(share(120, { ogre: { ...brief, temper: undefined } }, endOf) - 1 / 3)).toBeLessThan(
        0.12,
      );
    });

    test('is slipped past only by protocol, by a party that notices first and beats their Alertness', () => {
      const slips = (ogre, slipPast = true) =>
        share(
          20,
          { party: many(4, {}), ogre: { ...brief, ...ogre }, protocols: { slipPast } },
          (game) => !endOf(game),
        );
      // A natural 1 or 20 can go against the figures.
      expect(slips({ alertness: 0 })).toBeGreaterThan(0.8);
      expect(slips({ alertness: 0 }, false)).toBe(0);
      expect(slips({ alertness: 0, stealth: 30 })).toBeLessThan(0.2);
      expect(slips({ alertness: 40 })).toBeLessThan(0.1);
    });

    test('is no easier to notice or slip past for a clumsy companion', () => {
      const band = (stealth: number) => ({
        creature: blankCreature('x', 'X', { ...brief, stealth, alertness: 0, temper: 'hostile' }),
        count: 1,
      });
      const slips = Array.from({ length: 20 }, (_, seed) => {
        const game = ogreRoad({ ruleset, seed, party: many(4, {}), protocols: { slipPast: true } });
        game.play(ROLL, { type: 'settleEncounter', bands: [band(-30), band(30)] });
        return events(game.journal, 'slippedPast');
      });
      expect(slips.flat().length).toBeLessThan(4);
    });

    test('that nobody notices is an ambush, which costs the first round', () => {
      const game = settled({ party: [{ ...HARMLESS, ...TOUGH }], ogre: { stealth: 30 } });
      expect([attacksBy(game, 'A').length, attacksBy(game, 'Ogre').length]).toEqual([19, 20]);
    });

    test('exposes the party though it slips past, and leaves the scene’s own creatures alone', () => {
      const row = { exposure: { to: 'disease', id: 'fever', who: 'all' } } as const;
      const game = settled({ ogre: { alertness: 0 }, row, protocols: { slipPast: true } }, (game) =>
        game.play({ type: 'addFoes', bands: [{ creature: blankCreature('cat', 'Cat'), count: 1 }] }),
      );
      expect(events(game.journal, 'slippedPast')).toHaveLength(1);
      expect(events(game.journal, 'save')).toHaveLength(1);
      expect(game.campaign.scene.foes.map(({ name }) => name)).toEqual(['Cat']);
    });
  });

  describe('a settled fight', () => {
    test('parts after 20 rounds, and takes no time', () => {
      const game = settled({ party: [{ ...HARMLESS, ...TOUGH }] });
      expect(endOf(game)).toMatchObject({ rounds: 20, upshot: 'parted' });
      expect(game.campaign).toMatchObject({
        clock: ogreRoad().campaign.clock,
        scene: { fight: null, foes: [] },
      });
    });

    test('uses the best attack, on opponents picked by the dice', () => {
      const attacks = [weapon('1d4'), weapon('2d6'), weapon('3d6', -15)];
      const game = settled({ party: [{ attacks, ...TOUGH }], ogre: { maxHealth: 1000 }, count: 2 });
      expect(new Set(attacksBy(game, 'A').map(({ weapon }) => weapon))).toEqual(new Set(['Blade 2d6']));
      expect(new Set(attacksBy(game, 'A').map(({ target }) => target))).toEqual(
        new Set(['Ogre 1', 'Ogre 2']),
      );
    });

    test('lends 1d6 to someone with no weapon, of whom the GM is warned', () => {
      const game = settled({ party: [TOUGH, { ...HARMLESS, absent: true }], ogre: { maxHealth: 1000 } });
      expect(
        new Set(game.journal.flatMap(({ kind, roll }) => (kind === 'fight' && roll?.dice) || [])),
      ).toEqual(new Set(['1d20', '1d6']));
      expect(unarmed(game.campaign).map(({ name }) => name)).toEqual(['A']);
      expect(attacksBy(game, 'B')).toEqual([]);
    });

    const slaughter = { party: [{ attacks: [weapon('50', 20)], ...TOUGH }], count: 4 };

    test('has foes flee when half are down, under one parting attack, unless they are fearless', () => {
      const game = settled(slaughter);
      const hits = attacksBy(game, 'A').map(({ hit }) => hit);
      expect(endOf(game).upshot).toBe('foesFled');
      expect(hits.slice(0, -1).filter(Boolean)).toHaveLength(2);
      expect(hits.at(-2)).toBe(true);
      expect(endOf(settled({ ...slaughter, ogre: { fearless: true } })).upshot).toBe('won');
    });

    test('has no dragon flee because its rat has fallen', () => {
      const game = ogreRoad({ ruleset, party: [{ attacks: [weapon('1', 20)], ...TOUGH }] });
      const bands = [1000, 1].map((maxHealth) => ({
        creature: blankCreature('x', 'X', { maxHealth, temper: 'hostile' }),
        count: 1,
      }));
      game.play(ROLL, { type: 'settleEncounter', bands });
      expect(endOf(game).upshot).toBe('parted');
    });

    test('has no band flee with fewer than half down, though its chief is one of them', () => {
      const game = ogreRoad({ ruleset, party: [{ ...HARMLESS, ...TOUGH }] });
      const bands = [1000, 1, 1].map((maxHealth) => ({
        creature: blankCreature('x', `X${maxHealth}`, { maxHealth, ...HARMLESS }),
        count: 1,
      }));
      game.play({ type: 'addFoes', bands }, { type: 'startFight' });
      game.campaign.scene.foes[0].health = 0;
      game.play({ type: 'settleFight' });
      expect(endOf(game).upshot).toBe('parted');
    });

    test.each([
      [0.25, 2, 'fled'],
      [0.5, 4, 'fled'],
      [0.75, 6, 'fled'],
      [null, 8, 'lost'],
    ] as const)('has a party of eight that flees at %s do so with %i down', (fleeAt, down, upshot) => {
      const ogre = { attacks: [weapon('20', 20)] };
      const game = settled({ party: many(8, HARMLESS), ogre, protocols: { fleeAt } });
      const hits = attacksBy(game, 'Ogre').map(({ hit }) => hit);
      expect(endOf(game).upshot).toBe(upshot);
      expect(hits.slice(0, fleeAt ? -1 : undefined).filter(Boolean)).toHaveLength(down);
      expect(game.whole.party.filter(({ death }) => death)).toHaveLength(fleeAt ? 0 : 8);
    });

    test.each([
      [null, 20, 'parted'],
      [3 * ROUND, 4, 'fled'],
    ] as const)(
      'has a broken party paralysed for %s seconds stay until round %i',
      (duration, rounds, upshot) => {
        const game = settled({ party: [{ health: 0 }, { ...HARMLESS, ...TOUGH }] }, (game) =>
          game.play({ type: 'addCondition', who: ['B'], conditionId: 'paralysed', duration }),
        );
        expect(endOf(game)).toMatchObject({ rounds, upshot });
      },
    );

    test('has no paralysed foe flee', () => {
      const game = ogreRoad({ ruleset, party: [{ ...HARMLESS, ...TOUGH }] });
      game.play({ type: 'addFoes', bands: [{ creature: blankCreature('x', 'X'), count: 2 }] });
      const [fallen, held] = game.campaign.scene.foes;
      fallen.health = 0;
      game.play({ type: 'addCondition', who: [held.id], conditionId: 'paralysed' }, { type: 'startFight' });
      game.play({ type: 'settleFight' });
      expect(endOf(game).upshot).toBe('parted');
    });

    test.each([
      ['39', false],
      ['40', true],
    ])('has a blow of %s on 20 health kill: %s', (damage, kills) => {
      const game = settled({ party: many(4, HARMLESS), ogre: { attacks: [weapon(damage, 20)] } });
      const fallen = game.whole.party.filter(({ health }) => health === 0);
      expect(new Set(fallen.map(({ death }) => death?.cause))).toEqual(
        new Set([kills ? 'wounds' : undefined]),
      );
    });

    test('counts a poison’s rounds, and leaves one that outlasts it', () => {
      const bitten = (duration: number | null) =>
        settled(
          { party: [{ ...HARMLESS, ...TOUGH }], ogre: { attacks: [weapon('0', 20, 'venom')] } },
          (game) => game.play({ type: 'shelve', poisons: [{ ...VENOM, duration }] }),
        );
      const brief = bitten(2 * ROUND);
      expect(events(brief.journal, 'conditionEnd').length).toBeGreaterThan(0);
      expect(brief.who('A').afflictions.length).toBeLessThanOrEqual(3);
      const lasting = bitten(null).journal.find((entry) => eventOf(entry)?.type === 'encounterEnd');
      expect(lasting?.consequences).toEqual(['A is left poisoned (Venom)']);
    });

    test('tells of a poison that was given before it and takes hold in it', () => {
      const game = ogreRoad({
        ruleset,
        party: [{ ...HARMLESS, ...TOUGH, rollsOwnDice: true }],
        ogre: HARMLESS,
      });
      game.play({ type: 'shelve', poisons: [{ ...VENOM, delay: 2 * ROUND }] });
      game.play({ type: 'exposeToPoison', who: ['A'], poisonId: 'venom' });
      game.roll(1);
      const entries = game.play(ROLL, { type: 'settleEncounter' });
      expect(entries.flatMap(({ consequences }) => consequences)).toContain('A is left poisoned (Venom)');
    });

    test.each([
      ['weaker', 4, 9],
      ['even', 6, 6],
      ['stronger', 9, 4],
      ['mighty', 15, 2],
    ] as const)('has a %s party deal %i and take %i for a blow of 6', (strength, dealt, taken) => {
      const armed = { attacks: [weapon('6')], maxHealth: 1000 };
      const game = settled({ party: [{ ...armed, health: 1000 }], ogre: armed, protocols: { strength } });
      const blows = events(game.journal, 'damage').map(({ name, points }) => `${name} ${points}`);
      expect(new Set(blows)).toEqual(new Set([`Ogre ${dealt}`, `A ${taken}`]));
    });
  });
});

test('the attacks that a new sheet comes with are no weapons, until the GM changes one', () => {
  const [melee, missile] = walker('New').attacks;
  const game = ogreRoad({
    party: [{ attacks: [melee, missile] }, { attacks: [{ ...melee, damage: '1d8' }, missile] }],
  });
  expect(unarmed(game.campaign).map(({ name }) => name)).toEqual(['A']);
});

test('a row’s temper is set and cleared as a step, which leaves the campaign before it alone', () => {
  const game = ogreRoad();
  const setting = { type: 'setRowTemper', tableId: 'ogres', row: 0 } as const;
  const tempers = [game.whole];
  for (const temper of ['peaceful', null] as const) {
    game.play({ ...setting, temper });
    tempers.push(game.whole);
  }
  expect(tempers.map(({ library }) => library.tables[0].rows[0].temper)).toEqual([
    undefined,
    'peaceful',
    undefined,
  ]);
});

describe('letting the dice settle it', () => {
  const brawl = { party: many(4, {}), ogre: { maxHealth: 30, attacks: [weapon('1d6', 5)] } };

  test('goes on from the middle of a fight, in one step of undo', () => {
    const game = ogreRoad(brawl);
    game.play(
      ROLL,
      { type: 'acceptEncounter' },
      { type: 'rollInitiative' },
      ...many(6, { type: 'nextTurn' } as const),
    );
    const { campaign, entries, undo } = applySoundly(game.whole, { type: 'settleFight' });
    expect(events(entries, 'initiative')).toEqual([]);
    expect(events(entries, 'encounterEnd')[0].rounds).toBeGreaterThanOrEqual(2);
    expect(campaign.groups[0].scene.fight).toBeNull();
    expect(patch(campaign, undo)).toEqual(game.whole);
  });

  test('is refused with no foe standing', () => {
    const game = ogreRoad();
    game.play({ type: 'startFight' });
    expect(game.refusalOf({ type: 'settleFight' })?.message).toBe('No creature is left to fight.');
  });
});

describe('a montage', () => {
  const easy = { party: many(2, TOUGH), ogre: { maxHealth: 3 } };

  test('stops for blows, and after each fight goes on to where it would have ended', () => {
    const game = ogreRoad(easy);
    game.play({ type: 'montage', days: 3 });
    let fights = 0;
    for (; game.campaign.scene.fight; fights++) game.play({ type: 'settleFight' }, { type: 'resume' });
    const unstopped = ogreRoad(easy);
    unstopped.play({ type: 'montage', days: 3, settlesFights: true });
    expect(fights).toBeGreaterThanOrEqual(2);
    expect(game.campaign.clock).toBe(ogreRoad().campaign.clock + 3 * DAY);
    expect(game.campaign.clock).toBe(unstopped.campaign.clock);
    expect(game.whole.party).toEqual(unstopped.whole.party);
  });

  test('keeps an ambush from the players when it stops', () => {
    const game = ogreRoad({ ...easy, ogre: { stealth: 30 }, count: 2 });
    game.play({ type: 'montage' });
    expect(game.campaign.scene.foes.map(({ name, hidden }) => [name, hidden])).toEqual([
      ['Ogre A', true],
      ['Ogre B', true],
    ]);
    expect(JSON.stringify(game.journal.filter(({ secret }) => !secret))).not.toMatch(/ogre|Heavy/i);
    const told = game.play({ type: 'settleFight' }).filter(({ secret }) => !secret);
    expect(told[0].text).toBe('The party meets 2 ogres');
  });

  test('stops for another group’s fight, and then goes on for the group that it was for', () => {
    const game = ogreRoad(easy);
    game.play(
      { type: 'advance', hours: 1, activity: 'travel', montage: true },
      { type: 'split', who: ['B'], goesOn: true },
    );
    game.play({ type: 'montage', days: 4, groupId: 'party' });
    const attacked = new Set();
    for (let group; (group = game.whole.groups.find(({ scene }) => scene.fight));) {
      attacked.add(group.id);
      game.play({ type: 'settleFight', groupId: group.id });
      if (!game.whole.groups.some(({ scene }) => scene.fight))
        game.play({ type: 'resume', groupId: group.id });
    }
    expect(attacked.size).toBe(2);
    expect(game.campaign.clock).toBe(ogreRoad().campaign.clock + 4 * DAY);
  });

  test('by the hour always settles, and the same however it is sliced', () => {
    const [whole, sliced] = [ogreRoad(easy), ogreRoad(easy)];
    const pass = (hours: number) => ({ type: 'advance', hours, activity: 'travel', montage: true }) as const;
    whole.play(pass(72));
    sliced.play(...many(24, pass(3)));
    expect(events(whole.journal, 'encounterEnd').length).toBeGreaterThanOrEqual(2);
    expect(sliced.whole).toEqual(whole.whole);
  });
});
