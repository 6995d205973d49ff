import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, timeOn } from '../../core';
import { gatherPack } from '../../io/file';
import type { GearUse } from '../../model';
import { type Game, newGame, walker } from '../../testing';
import { wolves } from '../../testing/secrets';
import { projectForPlayers } from '../../views/player';
import { eventOf } from '../../wording';
import { campaignOf } from '../../world';
import { countOf, USUAL_GEAR } from '../gear';
import { sceneLight } from '../senses';
import { surroundingsOf } from '../surroundings';
import { blankRow } from '../tables';

const table = (id: string, quiet: boolean) => ({
  id,
  name: id,
  die: '1d6',
  rows: [blankRow(1, 6, { text: id, quiet })],
});

/** At a ruin at 08:00, in country that is checked six times a day. */
function atRuin(gear: Partial<Record<GearUse, number>> = {}): Game {
  const game = newGame({
    party: [walker('Ash'), walker('Bea')],
    legs: [{ miles: 100, checksPerDay: 6, dayTableId: 'crows' }],
  });
  game.whole.library.tables.push(table('crows', true), table('echoes', true), table('ghouls', false));
  Object.assign(game.whole.world.places[0], {
    name: 'The Barrow',
    tableId: 'echoes',
    feeds: false,
    shelters: false,
  });
  game.campaign.supplies.gear = Object.entries(gear).map(([use, count]) => ({
    ...USUAL_GEAR[use],
    id: use,
    count,
  }));
  return game;
}

function inRuin(gear?: Parameters<typeof atRuin>[0]): Game {
  const game = atRuin(gear);
  game.play({ type: 'goInside' });
  return game;
}

const explore = (turns: number) => ({ type: 'explore', turns }) as const;
const checksOf = ({ journal }: Game) =>
  journal.flatMap((entry) => {
    const event = eventOf(entry);
    return event?.type === 'tableRoll' ? `${event.table} ${(entry.at - timeOn(1, 8)) / MINUTE}` : [];
  });

describe('checks', () => {
  test('the place’s table is checked every third turn, and the country’s never', () => {
    const game = inRuin();
    game.play(explore(50));
    expect(checksOf(game)).toEqual(Array.from({ length: 16 }, (_, n) => `echoes ${30 * (n + 1)}`));
  });

  test('the GM can have it every second turn', () => {
    const game = inRuin();
    game.play({ type: 'setFigure', id: 'turnsToCheck', value: 2 }, explore(5));
    expect(checksOf(game)).toEqual(['echoes 20', 'echoes 40']);
  });

  test('an encounter stops an hour’s exploring at its turn', () => {
    const game = inRuin();
    game.play({ type: 'editPlace', id: 'home', changes: { tableId: 'ghouls', quietShare: 0 } }, explore(6));
    expect(game.campaign).toMatchObject({ clock: timeOn(1, 8.5), prompts: [{ kind: 'encounter' }] });
    game.play({ type: 'acceptEncounter', ending: 'talked' });
    expect(game.campaign).toMatchObject({ clock: timeOn(1, 8.5), prompts: [] });
  });

  test.each([
    [false, 2],
    [true, 0],
  ])('a rest in a place that shelters (%s) has %i checks an hour', (shelters, checks) => {
    const game = inRuin();
    game.play({ type: 'editPlace', id: 'home', changes: { shelters } }, { type: 'interlude' });
    expect(checksOf(game)).toHaveLength(checks);
  });

  test('a table that is deleted leaves the place without one', () => {
    const game = inRuin();
    game.play({ type: 'unshelve', shelf: 'tables', id: 'echoes' }, explore(48));
    expect(checksOf(game)).toEqual([]);
  });
});

describe('light', () => {
  test('a GM who counts no gear has one torch after another', () => {
    const game = inRuin();
    game.play(explore(20));
    expect(game.campaign.flame).toMatchObject({ lamp: 'torch', left: { torch: 40 * MINUTE } });
    expect(sceneLight(game.campaign)).toBe('bright');
    expect(projectForPlayers(game.campaign, []).light).toEqual({ lamp: 'torch', seconds: 40 * MINUTE });
  });

  test('a flask and two torches last six hours, and then the clock stops in the dark of noon', () => {
    const game = inRuin({ lantern: 1, oil: 1, torch: 2 });
    game.play(explore(48));
    expect(game.campaign).toMatchObject({ clock: timeOn(1, 14), passage: { held: true } });
    expect([sceneLight(game.campaign), game.campaign.supplies.gear]).toMatchObject([
      'darkness',
      [{ use: 'lantern' }],
    ]);
    game.play({ type: 'comeOut' }, { type: 'goInside' });
    expect(sceneLight(game.campaign)).toBe('darkness');
    game.play({ type: 'setLamp', lamp: 'torch' });
    expect(sceneLight(game.campaign)).toBe('bright');
    game.play(explore(6));
    expect(sceneLight(game.campaign)).toBe('darkness');
  });

  test.each([
    [{ lantern: 1, oil: 1, torch: 1 }, 'oil'],
    [{ oil: 1, torch: 1 }, 'torch'],
    [{ lantern: 1, torch: 1 }, 'torch'],
    [{ lantern: 1 }, 'oil'],
  ])('those who go in with %j burn %s', (gear, lamp) => {
    expect(inRuin(gear).campaign.flame.lamp).toBe(lamp);
  });

  test('what is left of a flask keeps for the next visit', () => {
    const game = inRuin({ lantern: 1, oil: 2 });
    game.play(explore(6), { type: 'comeOut' }, { type: 'interlude' }, { type: 'goInside' });
    expect([game.campaign.flame.left.oil, countOf(game.campaign, 'oil')]).toEqual([3 * HOUR, 1]);
  });

  test('no torch is lit where people live', () => {
    const game = atRuin({ torch: 1 });
    game.play({ type: 'editPlace', id: 'home', changes: { kind: 'inn' } }, { type: 'goInside' }, explore(90));
    expect([sceneLight(game.campaign), countOf(game.campaign, 'torch')]).toEqual(['bright', 1]);
  });

  test('a rest burns none, and has the fire’s light', () => {
    const game = inRuin({ torch: 2 });
    game.play(explore(1), { type: 'longRest' });
    expect([sceneLight(game.campaign), game.campaign.flame.left.torch]).toEqual(['dim', 50 * MINUTE]);
    game.play(explore(1));
    expect([sceneLight(game.campaign), game.campaign.flame.left.torch]).toEqual(['bright', 40 * MINUTE]);
  });

  test('a fight’s rounds burn it, and are part of their turn', () => {
    const game = inRuin();
    game.play({ type: 'startFight', title: '', bands: wolves(1) }, { type: 'rollInitiative' });
    while (game.campaign.scene.fight!.round < 3) game.play({ type: 'nextTurn' });
    expect(game.campaign.flame.left.torch).toBe(HOUR - 12);
    expect(game.refusalOf(explore(1))?.message).toContain('End the encounter');
    game.play({ type: 'endFight', ending: 'fought' }, explore(1));
    expect(game.campaign.clock).toBe(timeOn(1, 8) + 10 * MINUTE);
  });
});

test('the cold stays outside, unless the GM brings it in', () => {
  const game = atRuin();
  game.play(
    { type: 'setWeather', weather: { name: 'Snow', pace: 100, temperature: 'cold' } },
    { type: 'goInside' },
  );
  expect(surroundingsOf(game.campaign).temperature).toBe('mild');
  game.play({ type: 'setScene', changes: { temperature: 'cold' } });
  expect(surroundingsOf(game.campaign).temperature).toBe('cold');
});

test('a night of exploring is no long rest', () => {
  const game = inRuin();
  game.who('Ash').health = 1;
  game.play(explore(6 * 22));
  expect(game.who('Ash').health).toBe(1);
  game.play({ type: 'longRest' });
  expect(game.who('Ash').health).toBeGreaterThan(1);
});

test.each([{ type: 'travelDay' }, { type: 'montage', days: 1 }] as const)(
  '$type comes out first',
  (command) => {
    const game = inRuin();
    game.play(command);
    expect(game.campaign).toMatchObject({ inside: null, flame: { lamp: null, left: { torch: HOUR } } });
    expect(checksOf(game).map((check) => check.split(' ')[0])).toEqual(Array(6).fill('crows'));
  },
);

test('there is no going inside between places', () => {
  const game = atRuin();
  game.play({ type: 'travelDay' });
  expect(game.refusalOf({ type: 'goInside' })?.message).toContain('no place here');
});

test('a group is never inside a place that it keeps apart from', () => {
  const game = inRuin();
  game.play({ type: 'keepApart', isApart: true });
  expect(game.campaign.inside).toBeNull();
  expect(game.refusalOf({ type: 'goInside' })?.message).toContain('keeping apart');
});

test('a pack brings a place’s table along', () => {
  expect(gatherPack(atRuin().campaign, ['places/home']).library.tables).toMatchObject([{ id: 'echoes' }]);
});

test('a group that splits off inside needs its own light, and camps there while the other travels', () => {
  const game = inRuin({ torch: 5 });
  game.play({ type: 'split', who: ['Bea'], gear: { torch: 2 } }, explore(3));
  const other = () => campaignOf(game.whole, game.whole.groups[1].id);
  expect([other().flame.left.torch, countOf(other(), 'torch')]).toEqual([30 * MINUTE, 1]);
  game.play({ type: 'travelDay' });
  expect(game.campaign.inside).toBeNull();
  expect(other()).toMatchObject({ inside: { placeId: 'home' }, flame: { left: { torch: 30 * MINUTE } } });
});

test('time inside is the same however it is sliced', () => {
  const span = fc.record({
    activity: fc.constantFrom('wait' as const, 'rest' as const, 'shelter' as const),
    slices: fc.array(fc.integer({ min: 1, max: 20_000 }), { minLength: 1, maxLength: 4 }),
  });
  const pass = (game: Game, activity: 'wait' | 'rest' | 'shelter', seconds: number) =>
    game.play({ type: 'advance', hours: seconds / HOUR, activity, montage: true });
  fc.assert(
    fc.property(fc.array(span, { maxLength: 5 }), (spans) => {
      const [whole, sliced] = [inRuin({ torch: 3, oil: 1 }), inRuin({ torch: 3, oil: 1 })];
      for (const { activity, slices } of spans) {
        pass(
          whole,
          activity,
          slices.reduce((a, b) => a + b),
        );
        for (const seconds of slices) pass(sliced, activity, seconds);
      }
      expect([sliced.whole, sliced.journal]).toEqual([whole.whole, whole.journal]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
