import { mustFind } from '../../core';
import type { Country, Hex, Point, Terrain, WorldMap } from '../../model';
import { blankHexes, centreOf, everyHex, paint, regularGrid } from '../../world';
import { COUNTRIES } from '../countries';

const HEX_MILES = 12;
const GRID = regularGrid({ shape: 'pointed', offset: 'odd' }, HEX_MILES);

/** A letter is a hex. Columns and rows are numbered from 00. */
const LAND = `
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ h h ~ M M ~ ~ s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ w w h M M M M M s s s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ ~ ~ ~ ~ ~ ~ ~ f ~ ~ f f w w h h M M M M s s s s s s ~ ~ s ~ ~ ~ ~ ~ ~
~ ~ ~ . . ~ ~ f f f f f f w w w h h M M M s s s s s s s s s s ~ ~ ~ ~ ~
 ~ ~ . . . . . . f f f f w w w h h M M M M s s s s s s s s s ~ ~ ~ ~ ~ ~
~ ~ ~ w . . . . f f f f w w w . h h M M M M s s s s s s ~ ~ ~ ~ ~ ~ ~ ~
 ~ w w w . . . . . f f w w w . . h M M M M h s s s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
~ ~ w w . . . . . . . . w w . . . h M M M h h s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ h . . . . . . = = = . . . . . h h M M h . . ~ ~ ~ ~ ~ h h ~ ~ ~ ~ ~ ~
~ h h . . . . = = . . = . . . = = = h h = = = ~ ~ ~ ~ ~ ~ h ~ ~ ~ ~ ~ ~
 ~ h h = = = = . . . . = = . = . . = = = h . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ s ~ ~
~ ~ h . . . . . w w . . . = = . . h M M h h . . ~ ~ ~ ~ ~ ~ ~ ~ ~ s s ~
 ~ ~ h . . . . w w w w . . . . . h h M h h w w . . ~ ~ ~ ~ ~ ~ ~ . s s ~
~ ~ ~ . . . . . w w h h h . . . . h h h w w w w . . . ~ ~ . ~ ~ ~ . ~ ~
 ~ ~ ~ ~ . . . . . h h h h h . . . . . . . w . . . . . . . . . ~ ~ ~ ~ ~
~ ~ ~ ~ ~ . . . . . . . h . . . . . . . . . . . . . h h . . . ~ ~ ~ ~ ~
 ~ ~ h ~ ~ ~ . . ~ . . . . . . . . . ~ ~ ~ . . . ~ ~ h ~ ~ ~ ~ ~ ~ ~ ~ ~
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~`;

function like(terrain: Terrain, id: string, name: string, changes: Partial<Country>): Country {
  return { ...mustFind(COUNTRIES, terrain, 'country'), id, name, ...changes };
}

/** By their letters. The going is slow in all of them, which is why people keep to the ways. */
const OWN_COUNTRIES = {
  '.': like('open', 'hedge-country', 'Hedge country', { footPace: 14 }),
  f: like('swamp', 'the-fens', 'The Fens', { footPace: 10, checksPerDay: 3 }),
  w: like('forest', 'wildwood', 'Wildwood', { footPace: 12 }),
  h: like('hills', 'downland', 'Downland', { footPace: 14 }),
  M: like('mountains', 'the-teeth', 'The Teeth', { impassable: true }),
  s: like('desert', 'salt-flats', 'Salt flats', { footPace: 14 }),
};
const KEY = { '=': { id: 'river' }, ...OWN_COUNTRIES };

export const SAMPLE_COUNTRIES = Object.values(OWN_COUNTRIES);

const NOTES = {
  '0507':
    'A milestone, with the miles to Saltmere scratched out and raised three times. The last hand adds: AND THE REST.',
  '1910':
    'The river goes through the Teeth by a gorge so narrow that the bargemen walk the boat along the walls, lying on their backs.',
  '2809':
    'The Widow. Her seals are said to be drowned salters, and they do come up to look at anyone who counts money aloud.',
  '1115':
    'A horse is cut in the chalk, two furlongs from nose to tail. Every spring it is found facing the other way.',
};

/** From its number, such as 0308. */
function hexOf(number: string): Hex {
  return { col: Number(number.slice(0, 2)), row: Number(number.slice(2)) };
}

export function middleOfHex(number: string): Point {
  return centreOf(GRID, hexOf(number));
}

export function sampleMap(): WorldMap {
  const rows = LAND.trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));
  const hexes = blankHexes(rows[0]?.length ?? 0, rows.length, 'sea');
  for (const [letter, { id }] of Object.entries(KEY)) {
    const lettered = [...everyHex(hexes)].filter(({ col, row }) => rows[row]?.[col] === letter);
    paint(hexes, lettered, id);
  }
  hexes.numbering.from = { col: 0, row: 0 };
  hexes.notes = Object.entries(NOTES).map(([number, text]) => ({ hex: hexOf(number), text }));
  return { milesPerUnit: 1, picture: null, grid: GRID, hexes };
}
