import { describe, expect, test } from 'vitest';
import { dayOf } from '../../core';
import { countriesOf, routesThrough, sectionsOf } from '../../rules/routes';
import type { Game } from '../../testing';
import { walk } from '../../testing/crossroads';
import { DAY_ON, pairOn } from '../../testing/travelling';
import { regularGrid } from '../../world';
import { montageEnding, pinsOf } from '../journal';
import { publicEntries } from '../player';
import {
  courseOf,
  goingThrough,
  keyedHexAt,
  keyedHexCalled,
  keyedHexHere,
  nearestNotes,
  type Preview,
  previewOf,
  reachOf,
} from '.';

/** Five-mile hexes of open country, five to a day's march. Home is at the top of the first column, which runs south. */
function plain(): Game {
  const game = pairOn();
  game.play({ type: 'layHexes', miles: 5 }, { type: 'pinPlace', id: 'home', at: south(0) });
  game.play({ type: 'setRules', changes: { hazards: { ...game.whole.rules.hazards, gettingLost: false } } });
  return game;
}
const south = (miles: number) => ({ x: 0, y: miles });
const near = (miles: number) => ({ x: expect.closeTo(0), y: expect.closeTo(miles) });
const goSouth = (miles: number) => ({ type: 'goTo', point: south(miles) }) as const;
const paint = (countryId: string, ...rows: number[]) =>
  ({
    type: 'paintHexes',
    countryId,
    hexes: rows.flatMap((row) => Array.from({ length: 30 }, (_, col) => ({ col, row }))),
  }) as const;

describe('a preview', () => {
  test('has a camp at the end of each day, and marks the first without food', () => {
    const game = plain();
    game.campaign.supplies.rations = 2;
    const preview = previewOf(game.campaign, goSouth(85)) as Preview;
    expect(preview.camps).toEqual([25, 50, 75].map((miles, day) => ({ at: near(miles), day: day + 1 })));
    expect(preview.shortfalls).toEqual([{ at: near(50), day: 2, of: ['food'] }]);
    expect(preview.warnings[0]).toBe('Food runs out on day 2, 35 mi short of hex 0118.');
    expect(dayOf(preview.arrivesAt!)).toBe(4);
    expect(game.campaign.legs).toEqual([]);
  });

  test('passes through its waypoints, and arrives when the group then does', () => {
    const game = plain();
    const goals = [south(50), south(20)];
    const command = goingThrough(goals, routesThrough(game.campaign, goals)[0]);
    const { lines, arrivesAt } = previewOf(game.campaign, command) as Preview;
    expect(lines.flat()).toContainEqual(near(50));
    game.play(command, { type: 'travelUntilEvent' });
    expect([game.campaign.clock, courseOf(game.campaign).at]).toEqual([arrivesAt, near(20)]);
  });

  test('says why there is no route', () => {
    const unpinned = pairOn();
    unpinned.play({ type: 'layHexes' }, { type: 'pinPlace', id: 'home', at: null });
    expect(previewOf(unpinned.campaign, goSouth(12))).toEqual({
      refusal: expect.stringContaining('The party is not on the map'),
    });
    expect(previewOf(plain().campaign, goSouth(-500))).toEqual({
      refusal: expect.stringContaining('not on the map'),
    });
  });
});

test('the trail ends where the group stands, and the route goes on from there', () => {
  const game = plain();
  game.play(goSouth(50), DAY_ON);
  const { at, trail, ahead } = courseOf(game.campaign);
  expect([trail[0]![0], trail[0]!.at(-1), at]).toEqual([near(0), near(25), near(25)]);
  expect([ahead[0]![0], ahead[0]!.at(-1)]).toEqual([near(25), near(50)]);
  expect(keyedHexHere(game.campaign)).toMatchObject({ number: '0106', country: { name: 'Open country' } });
});

test('a lost group is drawn both where it is and where it thinks it is', () => {
  const game = plain();
  const trackless = { shelf: 'countries', id: 'open', changes: { navigationDc: 30 } } as const;
  game.play(
    { type: 'editRecord', ...trackless },
    { type: 'moveTo', point: keyedHexCalled(game.campaign, '1507')!.centre },
  );
  game.whole.rules.hazards.gettingLost = true;
  const start = courseOf(game.campaign).at!;
  game.play({ type: 'goTo', point: { x: start.x, y: 90 } }, walk(4));
  const { at, lost } = courseOf(game.campaign);
  expect(lost!.thinksAt).toEqual({ x: expect.closeTo(start.x), y: expect.closeTo(42.5) });
  // Turned by one side of a hex, only half of their 12.5 miles were southward.
  expect(at!.y).toBeCloseTo(36.25);
  expect(lost!.walked.at(-1)).toEqual({ x: expect.closeTo(at!.x), y: expect.closeTo(at!.y) });
});

test('many countries in a row read as one section, and no border is named as a stop', () => {
  const game = plain();
  game.play(paint('forest', 1, 2, 3, 5, 7), paint('hills', 9), goSouth(50), walk(1));
  expect(game.campaign.legs).toHaveLength(9);
  expect(sectionsOf(game.campaign.legs)).toMatchObject([
    { name: 'Forest and 2 more', miles: expect.closeTo(50) },
  ]);
  expect(montageEnding(game.campaign)).toBe('the party is on the way to hex 0111');
});

test('a day reaches five hexes, and three days fifteen', () => {
  const furthest = reachOf(plain().campaign).map(({ hexes }) =>
    Math.max(...hexes.filter(({ col }) => col === 0).map(({ row }) => row)),
  );
  expect(furthest).toEqual([5, 15, 19]);
});

test('hexes are found by number, and their notes are listed nearest first', () => {
  const game = plain();
  for (const row of [9, 2]) game.play({ type: 'noteHex', hex: { col: 0, row }, text: `Cairn ${row}` });
  expect(nearestNotes(game.campaign).map(({ number }) => number)).toEqual(['0103', '0110']);
  expect(keyedHexCalled(game.campaign, '110')).toMatchObject({ centre: near(45), note: 'Cairn 9' });
});

describe('pins', () => {
  const note = (text: string, day?: number) => ({ type: 'note', text, day, secret: false }) as const;
  const pinned = ({ whole, journal }: Game) =>
    pinsOf(whole.world, journal).map(({ at, entries }) => [
      Math.round(at.y),
      ...entries.map(({ text }) => text),
    ]);

  test('stand where the group was, one to a hex, and outlast the journey', () => {
    const game = plain();
    game.play(note('Set out'), goSouth(50), DAY_ON, note('Tracks'), note('A cairn'), note('Yesterday', 1));
    game.play({ type: 'startJourney' });
    expect(pinned(game)).toEqual([
      [25, 'Tracks', 'A cairn'],
      [0, 'Set out'],
    ]);
    expect(JSON.stringify(publicEntries(game.journal))).not.toContain('onMap');
  });

  test('stay in their hexes when those are reshaped', () => {
    const game = plain();
    const reshape = (shape, offset) => ({ type: 'reshapeHexes', grid: regularGrid({ shape, offset }, 5) });
    game.play(goSouth(50), DAY_ON, note('Flat'), reshape('pointed', 'odd'), DAY_ON, note('Pointed'));
    const last = keyedHexHere(game.campaign).number;
    game.play(reshape('pointed', 'even'));
    const numbers = pinsOf(game.whole.world, game.journal).map(
      ({ at }) => keyedHexAt(game.campaign, at).number,
    );
    expect(numbers).toEqual([last, '0106']);
  });

  test('do not pass to another map', () => {
    const game = plain();
    game.play(note('Old land'), { type: 'removeMap' }, { type: 'layHexes' });
    game.play({ type: 'pinPlace', id: 'home', at: south(6) }, note('New land'));
    expect(pinned(game)).toEqual([[6, 'New land']]);
  });
});

test('a waypoint is no border between the countries of a row', () => {
  const game = plain();
  game.play(paint('forest', 5, 6), { ...goSouth(30), through: [south(10)] });
  const countries = sectionsOf(game.campaign.legs).flatMap(countriesOf);
  expect(countries).toEqual([
    { name: 'Open country', miles: expect.closeTo(22.5) },
    { name: 'Forest', miles: expect.closeTo(7.5) },
  ]);
});
