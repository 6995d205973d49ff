import { type Hex, type Hexes, type HexLayer, type MapSource, MOST_HEX_COUNTRIES } from '../../../../model';
import { countryIdAt, everyHex, hasHex, type HexArea, hexKey, setValues, valueAt } from '../../../../world';
import { Unreadable } from '../../limits';
import type { MapHexes } from '../found-map';
import { areaAround, indexIn } from '../numbered-hexes';
import { Telling } from './fingerprints';

const cornersOf = ({ first, columns, rows }: HexArea): Hex[] => [
  first,
  { col: first.col + columns - 1, row: first.row + rows - 1 },
];

/** A layer that numbers the countries as it meets them, after `ids`. */
function layerOf<Id>(area: HexArea, ids: Id[], idAt: (hex: Hex) => Id): HexLayer {
  const layer: HexLayer = {};
  const slots = new Map(ids.map((id, slot) => [id, slot]));
  setValues(layer, everyHex(area), (hex) => {
    const id = idAt(hex);
    if (!slots.has(id)) slots.set(id, ids.push(id) - 1);
    if (ids.length > MOST_HEX_COUNTRIES)
      throw new Unreadable(`A map has room for ${MOST_HEX_COUNTRIES} countries at most.`);
    return slots.get(id) ?? 0;
  });
  return layer;
}

function notesOf(
  found: MapHexes,
  held: Hexes | null,
  source: MapSource,
  covers: (hex: Hex) => boolean,
): { notes: Hexes['notes']; said: MapSource['notes']; changed: number } {
  const given = new Map(found.notes.map((note) => [hexKey(note.hex), note]));
  const notes = new Map(held?.notes.map((note) => [hexKey(note.hex), note]));
  const said = { ...source.notes };
  let changed = 0;
  for (const [key, { hex }] of new Map([...notes, ...given])) {
    if (!covers(hex)) continue;
    const [telling, before = ''] = [new Telling(source.notes[key]), notes.get(key)?.text];
    const text = telling.note(before, given.get(key)?.text);
    if (telling.said) said[key] = telling.said;
    else delete said[key];
    if (text === before) continue;
    changed++;
    if (text) notes.set(key, { hex, text });
    else notes.delete(key);
  }
  return { notes: [...notes.values()], said, changed };
}

export interface AdoptedHexes {
  hexes: Hexes;
  remembered: Pick<MapSource, 'countryIds' | 'countries' | 'notes'>;
  /** How many hexes get another country, and how many another note. */
  repainted: number;
  noted: number;
}

/** Paints the hexes that the file gives another country than last time. The rest stay as the GM has them. */
export function adoptHexes(
  found: MapHexes,
  held: Hexes | null,
  source: MapSource,
  {
    countryIdOf,
    isCountry,
    covers,
  }: {
    countryIdOf: (word: string) => string | null;
    isCountry: (id: string) => boolean;
    covers: (hex: Hex) => boolean;
  },
): AdoptedHexes {
  const area = areaAround([...cornersOf(found), ...(held ? cornersOf(held) : [])]);
  const matched = found.words.map((word) => (word ? countryIdOf(word) : null));
  const isSilent = found.words.map((word) => !word || found.fillers?.some((filler) => filler.word === word));
  const wordAt = (hex: Hex): number => (hasHex(found, hex) ? (found.wordAt[indexIn(found, hex)] ?? 0) : 0);
  const saidBefore = (hex: Hex): string | null =>
    source.countryIds.length > 0 ? (source.countryIds[valueAt(source.countries, hex) - 1] ?? null) : null;
  function saidNow(hex: Hex): string | null {
    const word = wordAt(hex);
    if (!isSilent[word]) return matched[word] ?? null;
    return covers(hex) ? null : saidBefore(hex);
  }

  let repainted = 0;
  const countryIds = [held?.countryIds[0] ?? null];
  const countries = layerOf(area, countryIds, (hex) => {
    const [mine, before] = [held && countryIdAt(held, hex), saidBefore(hex)];
    // A country that has since been deleted was replaced by the GM.
    const isNews = saidNow(hex) !== before && (before === null || isCountry(before));
    const theirs = isNews || !held || !hasHex(held, hex) ? (matched[wordAt(hex)] ?? null) : mine;
    if (theirs !== mine) repainted++;
    return theirs;
  });
  const saidIds: (string | null)[] = [null];
  const saidCountries = layerOf(area, saidIds, saidNow);
  const { notes, said, changed } = notesOf(found, held, source, covers);
  const isAsItWas = held && repainted === 0 && area.columns * area.rows === held.columns * held.rows;
  const painted = isAsItWas
    ? { countryIds: held.countryIds, countries: held.countries }
    : { countryIds, countries };
  return {
    hexes: { ...area, numbering: (held ?? found).numbering, ...painted, notes },
    remembered: { countryIds: saidIds.filter((id) => id !== null), countries: saidCountries, notes: said },
    repainted,
    noted: changed,
  };
}
