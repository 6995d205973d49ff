import { expect, test } from 'vitest';
import { STARTING_LIBRARY } from '../../../content';
import { firstSample, Game } from '../../../testing';
import { patch } from '../../../core';
import { campaignSchema } from '../../../model';
import { apply, blankCampaign, brokenInvariants } from '../../../play';
import {
  campaignOf,
  countryIdAt,
  currentPlace,
  hexAt,
  hexCalled,
  hexMiles,
  hexNumber,
  positionOf,
} from '../../../world';
import { surveyed } from '../../../testing/surveyed';
import { planImport } from './plan';
import { readWorldText } from './read-world';

const VALE = `0101 forest town "Alder"
0102 gloom
0103 hill keep "Brack" "Held by Orm"
0201 plain "Old Well"
0202 plain "Gibbet"
0203 swamp
0101-0103 road`;

function blank() {
  const { calendar, party } = firstSample(1);
  return blankCampaign({
    id: 'c',
    name: 'C',
    ruleset: party[0].sheet.ruleset,
    seed: 1,
    calendar,
    library: STARTING_LIBRARY,
  });
}

function after(campaign, ...commands) {
  const applied = apply(campaign, { type: 'batch', label: 'Step', commands });
  expect(applied.refusal).toBeUndefined();
  expect(brokenInvariants(campaignSchema.parse(applied.campaign))).toEqual([]);
  expect(patch(applied.campaign, applied.undo)).toEqual(campaign);
  return applied.campaign;
}

function plan(campaign, text, choices = {}) {
  const { map: found, list } = readWorldText(text);
  const all = { unit: 'miles', countryIds: {}, newCountries: [], ...choices };
  return planImport(campaign, { found, lists: list ? [list] : [] }, all, () => 'listed');
}

const imported = (campaign, text, choices) => after(campaign, ...plan(campaign, text, choices).commands);
const place = ({ world }, name) => world.places.find((each) => each.name === name);
const names = ({ world }) => world.places.map(({ name }) => name).sort();
const hex = ({ world }, number) => hexCalled(world.map.hexes, number);
const countryAt = (campaign, number) => countryIdAt(campaign.world.map.hexes, hex(campaign, number));
const numberOf = (campaign, name) =>
  hexNumber(campaign.world.map.hexes, hexAt(campaign.world.map.grid, place(campaign, name).onMap));
const where = (campaign) => positionOf(campaignOf(campaign));
const edit = (campaign, name, changes) => ({ type: 'editPlace', id: place(campaign, name).id, changes });

test('the party of a new campaign starts in the first town, and can set out at once', () => {
  const campaign = imported(blank(), VALE);
  expect(names(campaign)).toEqual(['Alder', 'Brack', 'Gibbet', 'Old Well']);
  expect(where(campaign)).toEqual({ placeId: place(campaign, 'Alder').id });
  const going = after(campaign, { type: 'goTo', placeId: place(campaign, 'Brack').id });
  expect(campaignOf(going).legs.map(({ name, miles }) => [name, miles])).toEqual([['Road', 12]]);
});

test('with no places it starts on land, and a party on the diagram’s ways stays there', () => {
  const campaign = imported(blank(), '0101 sea\n0102 sea\n0103 hill');
  expect(hexAt(campaign.world.map.grid, where(campaign))).toEqual(hex(campaign, '0103'));
  expect(where(imported(firstSample(1), VALE))).toEqual(where(firstSample(1)));
});

test('a word can be given a new country', () => {
  const gloom = { ...STARTING_LIBRARY.countries[2], id: 'new', name: 'Gloom' };
  const campaign = imported(blank(), VALE, {
    newCountries: [gloom, { ...gloom, id: 'unused' }],
    countryIds: { gloom: 'new', swamp: null },
  });
  expect(campaign.library.countries.slice(STARTING_LIBRARY.countries.length)).toEqual([gloom]);
  expect([countryAt(campaign, '0102'), countryAt(campaign, '0203')]).toEqual(['new', null]);
});

function played() {
  const first = imported(blank(), VALE, { countryIds: { gloom: 'jungle' }, milesPerUnit: 10 / 6 });
  return after(
    first,
    edit(first, 'Brack', { notes: 'Held by Orm\nOrm owes us.' }),
    edit(first, 'Alder', { name: 'Alderby' }),
    edit(first, 'Gibbet', { notes: 'Mine' }),
    { type: 'paintHexes', hexes: [hex(first, '0201')], countryId: 'desert' },
    { type: 'noteHex', hex: hex(first, '0203'), text: 'Eels' },
    { type: 'revealHexes', hexes: [hex(first, '0203'), hex(first, '0201')] },
    { type: 'goTo', placeId: place(first, 'Brack').id },
  );
}

test('the same file again changes nothing, whatever the GM has done since', () => {
  const campaign = played();
  expect(plan(campaign, VALE).commands).toEqual([]);
  const fewer = after(campaign, { type: 'removePlace', id: place(campaign, 'Old Well').id });
  expect(plan(fewer, VALE).commands).toEqual([]);
});

test('a changed file changes just what it changed', () => {
  const before = played();
  const changed =
    VALE.replace('"Brack" "Held by Orm"', '"Brackton" "Held by Ulf"')
      .replace(' "Old Well"', '')
      .replace(' "Gibbet"', '')
      .replace('swamp', 'mountain') + '\n0301 gloom "Cobb"';
  const { changes } = plan(before, changed).map;
  expect([
    changes.repainted,
    changes.gone.places.map(({ name }) => name),
    changes.kept.places.map(({ name }) => name),
  ]).toEqual([2, ['Old Well'], ['Gibbet']]);
  const campaign = imported(before, changed);
  expect(names(campaign)).toEqual(['Alderby', 'Brackton', 'Cobb', 'Gibbet']);
  expect(place(campaign, 'Brackton')).toMatchObject({
    id: place(before, 'Brack').id,
    notes: 'Held by Ulf\nOrm owes us.',
  });
  expect(['0201', '0203', '0301'].map((number) => countryAt(campaign, number))).toEqual([
    'desert',
    'mountains',
    'jungle',
  ]);
  expect(campaign.world.map.hexes.notes).toEqual(before.world.map.hexes.notes);
  expect([hexMiles(campaign.world.map), campaign.world.ways]).toEqual([10, before.world.ways]);
  expect(campaign.groups[0].journey).toEqual(before.groups[0].journey);
  expect(campaign.groups[0].known.hexes).toEqual(before.groups[0].known.hexes);
});

test('a place that the file has lost stays if the GM has given it a market', () => {
  const first = played();
  const campaign = after(first, edit(first, 'Old Well', { market: { isOpen: true } }));
  expect(names(imported(campaign, VALE.replace(' "Old Well"', '')))).toContain('Old Well');
});

test('a place that has moved keeps its notes, and its road follows', () => {
  const campaign = imported(
    played(),
    VALE.replace('0103 hill keep', '0103 hill\n0104 hill keep').replace('-0103', '-0104'),
  );
  expect([numberOf(campaign, 'Brack'), place(campaign, 'Brack').notes]).toEqual([
    '0104',
    'Held by Orm\nOrm owes us.',
  ]);
  expect(campaign.world.ways.map(({ miles }) => miles)).toEqual([30]);
});

test('a key lands on the hexes with its numbers, and says nothing of the others', () => {
  const laid = after(blank(), { type: 'layHexes', countryId: 'tundra' });
  const north = imported(laid, '0101 Forest. Mill: it turns\n0303 Hills', {
    start: { point: { x: 0, y: 30 } },
  });
  const both = imported(north, '0201 Swamp. Mill: another\n0909 Hills. Eels breed here.');
  expect(['0101', '0201', '0202', '0303'].map((number) => countryAt(both, number))).toEqual([
    'forest',
    'swamp',
    'tundra',
    'hills',
  ]);
  expect([both.world.map.grid, numberOf(both, 'Mill'), names(both)]).toEqual([
    laid.world.map.grid,
    '0101',
    ['Mill', 'Mill'],
  ]);
  const again = imported(both, '0101 Forest\n0909 Hills');
  expect([again.world.places.map(({ notes }) => notes), again.world.map.hexes.notes]).toEqual([
    ['another'],
    [],
  ]);
});

test('a map that says how its hexes lie turns those of a key, and shares its places', () => {
  const keyed = imported(blank(), '0101 Forest. Alder: a market\n0103 Hills. Brack: a fort');
  const campaign = imported(keyed, `option horizontal\n${VALE}`);
  expect(campaign.world.map.grid.shape).toBe('pointed');
  expect([numberOf(campaign, 'Brack'), place(campaign, 'Brack').notes]).toEqual([
    '0103',
    'a fort\n\nHeld by Orm',
  ]);
  expect(campaign.world.ways.map(({ miles }) => miles)).toEqual([12]);
});

test('a map that shares no name and no hex with the world’s is another land', () => {
  expect(plan(played(), '2020 sand city "Qarth"').map.isSameLand).toBe(false);
});

test('another land replaces the map, and keeps what the GM wrote on', () => {
  const campaign = imported(played(), '0101 sand city "Qarth"\n0102 sand "Oasis"\n0201 sea');
  expect(place(campaign, 'Old Well')).toBeUndefined();
  expect(place(campaign, 'Gibbet')).toMatchObject({ onMap: null, notes: 'Mine' });
  expect([where(campaign), hexMiles(campaign.world.map)]).toEqual([
    { placeId: place(campaign, 'Qarth').id },
    6,
  ]);
});

test.each([
  ['Alder to Brack, 40 mi', ['Alder', 'Brack'], 'Alder'],
  ['Alder to Home, 40 mi', ['Home', 'Alder'], 'Home'],
])('a new campaign’s party starts on the list “%s”', (text, names, start) => {
  const { list } = readWorldText(text);
  let count = 0;
  const choices = { unit: 'miles' as const, countryIds: {}, newCountries: [] };
  const plan = planImport(blank(), { found: undefined, lists: [list!] }, choices, () => `id${count++}`);
  const game = new Game(blank());
  game.play(...('commands' in plan ? plan.commands : []));
  expect(game.whole.world.places.map(({ name }) => name)).toEqual(names);
  expect(currentPlace(game.campaign)?.name).toBe(start);
});

test('a list’s distance overrules a way that was measured on the map', () => {
  const game = surveyed();
  const [{ id }] = game.whole.world.ways;
  game.play({ type: 'editWay', id, changes: { isMeasured: true } });
  expect(imported(game.whole, 'home to ford, 31 mi').world.ways[0]).toMatchObject({ id, miles: 31 });
});
