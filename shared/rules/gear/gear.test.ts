import { describe, expect, test } from 'vitest';
import type { Character, Leg } from '../../model';
import { type Game, newGame, sheetWith, walker } from '../../testing';
import { dressed, withGear } from '../../testing/gear';
import { loadOf } from '../supplies';
import { countOf, type Cover, gearInWords, isEquipped, USUAL_GEAR } from '.';

const hardy = (endurance: number, role: Character['role'] = 'player'): Partial<Character> => ({
  role,
  rollsOwnDice: true,
  sheet: sheetWith('proficiency', { scores: { endurance } }),
});

/** From the frailest: Ed, Bo, Di, Cy, Ann. */
function five(leg: Partial<Leg> = {}): Game {
  const party = [
    walker('Ann', hardy(16)),
    walker('Bo', hardy(9)),
    walker('Cy', hardy(14)),
    walker('Di', hardy(12)),
    walker('Ed', hardy(8, 'hireling')),
  ];
  return newGame({ party, legs: [{ miles: 500, ...leg }], rations: 30 });
}

const furs = (count: number) => ({ name: 'Furs', use: 'coldGear', value: 5, count }) as const;
const served = ({ campaign }: Game, use: Cover): string =>
  campaign.party
    .filter((one) => !one.death && isEquipped(campaign, one, use))
    .map(({ name }) => name)
    .join(' ');
const packs = ({ whole }: Game): string[][] =>
  whole.groups.map(({ supplies }) =>
    supplies.gear.map((item) => [gearInWords(item), item.ownerId].filter(Boolean).join(' of ')),
  );

test('load is the count times the load of one, and follows an edit', () => {
  const game = withGear(five(), { name: 'Spike', count: 10, load: 0.25 });
  expect(loadOf(game.campaign)).toBe(30 + 2.5);
  game.play({ type: 'editGear', edit: { verb: 'change', at: 0, changes: { count: 4 } } });
  expect(loadOf(game.campaign)).toBe(30 + 1);
});

describe('three sets of cold gear among five', () => {
  test.each([
    ['weakest', 'Bo Di Ed'],
    ['players', 'Bo Cy Di'],
    ['partyOrder', 'Ann Bo Cy'],
  ] as const)('go by the protocol “%s” to %s', (eatsFirst, wearers) => {
    const game = withGear(five(), furs(3));
    game.play({ type: 'setProtocols', changes: { eatsFirst } });
    expect(served(game, 'coldGear')).toBe(wearers);
  });

  test('leave the other two to save, after four hours of cold', () => {
    const game = withGear(five({ temperature: 'cold' }), furs(3));
    game.play({ type: 'advance', hours: 5, activity: 'travel' });
    expect(game.campaign.dueRolls).toMatchObject([{ who: 'Ann' }, { who: 'Cy' }]);
  });

  test('stay three when the GM says who has one, and takes that back', () => {
    const game = withGear(five(), furs(3));
    game.play({ type: 'setOwnClothing', use: 'coldGear', who: ['Ann'], has: true });
    expect(served(game, 'coldGear')).toBe('Ann Bo Ed');
    game.play({ type: 'setOwnClothing', use: 'coldGear', who: ['Ann'], has: false });
    expect(packs(game)).toEqual([['Furs ×3']]);
  });

  test('go with whoever wears them at a split, and are one stack again on joining', () => {
    const game = withGear(five(), furs(3));
    game.play({ type: 'split', who: ['Bo', 'Ed'] });
    expect(packs(game)).toEqual([['Furs'], ['Furs ×2']]);
    game.play({ type: 'join', otherId: game.whole.groups[1]!.id });
    expect(packs(game)).toEqual([['Furs ×3']]);
  });
});

test('ticking one person’s gear, and unticking it, touches nobody else', () => {
  const game = five();
  game.play({ type: 'setOwnClothing', use: 'heatGear', who: ['Ann', 'Cy'], has: true });
  game.play({ type: 'setOwnClothing', use: 'heatGear', who: ['Cy'], has: false });
  expect(served(game, 'heatGear')).toBe('Ann');
});

test('a tent for two takes those without cold gear, and the rest save by the fire', () => {
  const game = dressed(five({ temperature: 'cold' }), 'coldGear', ['Ed']);
  withGear(game, { name: 'Tent', use: 'tents' });
  expect(served(game, 'tents')).toBe('Bo Di');
  game.play(
    { type: 'advance', hours: 0.1, activity: 'travel' },
    { type: 'advance', hours: 0.1, activity: 'rest' },
  );
  game.play({ type: 'advance', hours: 5, activity: 'rest' });
  expect(game.campaign.dueRolls).toMatchObject([
    { who: 'Ann', against: 'coldByFire' },
    { who: 'Cy', against: 'coldByFire' },
  ]);
});

test.each([
  [{ barren: true, temperature: 'cold' }, true, 1],
  [{ barren: true, temperature: 'cold' }, false, 4],
  [{ barren: true }, true, 4],
  [{ temperature: 'cold' }, true, 4],
] as const)('three nights in %j, lighting fires %s, leave %i of four fuel', (leg, lightFire, left) => {
  const game = dressed(five(leg), 'coldGear', ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  withGear(game, { ...USUAL_GEAR.fuel, count: 4 });
  game.play({ type: 'setProtocols', changes: { lightFire } });
  game.play({ type: 'advance', hours: 72, activity: 'travel', montage: true });
  expect(countOf(game.campaign, 'fuel')).toBe(left);
});

describe('what someone owns', () => {
  const armed = (): Game =>
    withGear(five(), { name: 'Sword', ownerId: 'Ann' }, { ...furs(1), ownerId: 'Ann' }, { name: 'Rope' });

  test('goes with them to another group', () => {
    const game = armed();
    game.play({ type: 'split', who: ['Ann'] });
    expect(packs(game)).toEqual([['Rope'], ['Sword of Ann', 'Furs of Ann']]);
  });

  test('leaves the party with them', () => {
    const game = armed();
    expect(game.play({ type: 'removeCharacter', id: 'Ann' }).at(-1)?.text).toBe(
      'Ann takes Sword and Furs with them',
    );
    expect(packs(game)).toEqual([['Rope']]);
  });

  test('is lent once they are dead, and is the group’s once they are removed', () => {
    const game = armed();
    game.play({ type: 'kill', who: 'Ann' });
    expect(served(game, 'coldGear')).toBe('Ed');
    game.play({ type: 'removeCharacter', id: 'Ann' });
    expect(packs(game)).toEqual([['Rope', 'Sword', 'Furs']]);
  });

  test('is still theirs after a stay in a stash', () => {
    const game = armed();
    game.play({ type: 'leaveThings', gear: { Sword: 1 } }, { type: 'pickUpThings', gear: { Sword: 1 } });
    expect(packs(game)[0]).toContain('Sword of Ann');
  });

  test('can be part of a stack, but never more than there is', () => {
    const game = withGear(five(), { name: 'Torch', count: 5 });
    game.play({ type: 'passGear', gearId: 'Torch', to: 'Bo', count: 2 });
    expect(packs(game)).toEqual([['Torch ×3', 'Torch ×2 of Bo']]);
    expect(game.refusalOf({ type: 'passGear', gearId: 'Torch', to: 'Cy', count: 4 })?.message).toBe(
      'Torch: there is only 3.',
    );
  });
});

test.each([
  [1, [['Boat'], []]],
  [2, [['Boat'], ['Boat']]],
])('of %i boats, those who split off take one only if one is left', (count, after) => {
  const game = withGear(five(), { ...USUAL_GEAR.boat, count });
  game.play({ type: 'split', who: ['Ann', 'Bo', 'Cy', 'Di'] });
  expect(packs(game)).toEqual(after);
});

test.each([
  [undefined, [['Lantern', 'Flask of oil ×5'], []]],
  ['Ann', [[], ['Flask of oil ×5', 'Lantern of Ann']]],
])('at a split, the oil goes with the one lantern, whose owner is %s', (ownerId, after) => {
  const game = withGear(five(), { ...USUAL_GEAR.lantern, ownerId }, { ...USUAL_GEAR.oil, count: 5 });
  game.play({ type: 'split', who: ['Ann', 'Bo'] });
  expect(packs(game)).toEqual(after);
});

test('a tent can be made plain gear again', () => {
  const game = withGear(five(), { name: 'Tarp', use: 'tents', sleeps: 3 });
  game.play({
    type: 'editGear',
    edit: { verb: 'change', at: 0, changes: { use: undefined, sleeps: undefined } },
  });
  expect(game.campaign.supplies.gear).toStrictEqual([
    { id: 'Tarp', name: 'Tarp', count: 1, load: 0, value: 0 },
  ]);
});
