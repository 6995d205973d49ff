import { fold, groupBy, nameKey, quote, withoutHidden } from '../../../../core/text';
import type { Hex } from '../../../../model';
import { centreOf, hexKey } from '../../../../world';
import { isMarkedTitle, type Line } from '../../layout/grid';
import { linesOf, readOrRefuse, Unreadable } from '../../limits';
import {
  type FoundMap,
  type MapOptions,
  type MapPlace,
  type MapReader,
  refuseMoreThanRoom,
} from '../found-map';
import { areaAround, gridOf, hexesWith, leftOutLines, scaleIn } from '../numbered-hexes';
import { readList } from '../read-list';
import { kindSuggested } from '../terrain-words';
import { type Entry, plain } from './entry';
import { writtenIn } from './lines';
import { tabledIn } from './tables';

const UNLISTED = 'Not in the key';
const NO_TERRAIN = 'No terrain given';
const SAMPLE = 100_000;
/** The gaps in a key that is fuller than this are the ragged edge of its map. In any other they are empty land. */
const FULL_SHARE = 0.8;
const MOST_CLASHES = 20;

function entriesIn(text: string): { entries: Entry[]; others: Line[]; unread: number[] } {
  const { entries, taken, unread, above } = tabledIn(text);
  if (above) return { entries, unread, others: above.map((each, at) => ({ line: at + 1, text: each })) };
  const written = writtenIn(
    linesOf(withoutHidden(text)).map((each, at) => ({
      line: at + 1,
      text: taken.has(at + 1) || /^[\s|:=*_`~-]*$/.test(each) ? '' : each,
    })),
  );
  return { entries: [...entries, ...written.entries], others: written.others, unread };
}

function readKey(
  text: string,
  { lie = { shape: 'flat', offset: 'even' }, isRowFirst = false }: MapOptions,
): FoundMap {
  const { entries, others, unread } = entriesIn(text);
  const hexOf = ({ number: { first, second } }: Entry): Hex =>
    isRowFirst ? { col: second, row: first } : { col: first, row: second };
  const area = areaAround(entries.map(hexOf));
  const grid = gridOf(lie);
  const places: MapPlace[] = [];
  const clashes: string[] = [];
  const listed = [...groupBy(entries, (entry) => hexKey(hexOf(entry))).values()].map((all) => {
    const [first] = all as [Entry];
    const [hex, word = NO_TERRAIN] = [hexOf(first), all.find(({ terrain }) => terrain)?.terrain];
    for (const { line, terrain } of all)
      if (terrain && terrain !== word && fold(terrain) !== fold(word))
        clashes.push(`Line ${line}: ${quote(terrain)} is left out, as its hex is already ${quote(word)}.`);
    const byName = groupBy(all, ({ name = '' }) => nameKey(name));
    const notesOf = (some: Entry[] = []): string =>
      some
        .flatMap(({ notes }) => notes)
        .join('\n')
        .trim();
    for (const [at, some] of [...byName].filter(([name]) => name).entries()) {
      const name = some[1][0]?.name ?? '';
      const key = `${first.number.first},${first.number.second} ${at}`;
      places.push({
        key,
        name,
        at: centreOf(grid, hex),
        kind: kindSuggested(name.split(' ').at(-1) ?? '') ?? 'place',
        notes: notesOf(some[1]),
      });
    }
    return { hex, word, text: notesOf(byName.get('')) };
  });
  refuseMoreThanRoom('places', places.length);

  const numbering = { style: entries[0]?.number.style ?? '0304', isRowFirst, from: { col: 0, row: 0 } };
  const ways = readList(others.map((each) => each.text).join('\n'));
  const wayLines = new Set(
    ways.account.lines
      .filter(({ usedFor }) => usedFor === 'Way' || usedFor === 'Header')
      .map(({ line }) => others[line - 1]),
  );
  const scale = others.find((each) => scaleIn(plain(each.text)));
  const title = others.find((each) => each.line === 1 && !wayLines.has(each) && /\p{L}/u.test(each.text));
  const strays = others.filter(
    (each) =>
      each.text.trim() &&
      each !== scale &&
      each !== title &&
      !wayLines.has(each) &&
      !isMarkedTitle(each.text),
  );
  return {
    source: 'hex key',
    title: title ? `A hex key: ${plain(title.text.replace(/^#+/, '')).slice(0, 100)}` : 'A hex key',
    grid,
    isNumbered: true,
    milesPerUnit: scale && scaleIn(plain(scale.text)),
    hexes: {
      ...hexesWith(area, numbering, listed, UNLISTED),
      notes: listed.filter((each) => each.text).map((each) => ({ hex: each.hex, text: each.text })),
      listed: listed.map(({ hex }) => hex),
      fillers: [
        { word: UNLISTED, isOffMap: listed.length > FULL_SHARE * area.columns * area.rows },
        { word: NO_TERRAIN, isOffMap: false },
      ],
    },
    asks: ['lie', 'isRowFirst'],
    places,
    ways: [],
    ...(ways.ways.length > 0 && {
      list: { ...ways, places: [], problems: ways.problems.filter(({ kind }) => kind === 'guess') },
    }),
    leftOut: [
      ...leftOutLines(unread, 'no hex number was found there'),
      ...leftOutLines(
        strays.map(({ line }) => line),
        'no hex is named there',
      ),
      ...clashes.slice(0, MOST_CLASHES),
      ...(clashes.length > MOST_CLASHES
        ? [`${clashes.length - MOST_CLASHES} more hexes have two terrains.`]
        : []),
    ],
  };
}

/** One number alone is as likely a year, and a list of ways may open its rows with their miles. */
function isKey(text: string): boolean {
  const { entries } = entriesIn(text);
  const isSure = entries.length > 1 || entries[0]?.terrain || /\bhex/i.test(text);
  return Boolean(isSure) && entries.length > readList(text).ways.length;
}

export const hexKeyReader: MapReader = {
  recognises: (text) => readOrRefuse(text.slice(0, SAMPLE), isKey, () => false),
  read: (text, options) =>
    readOrRefuse(
      text,
      (source) => readKey(source, options),
      (message) => {
        throw new Unreadable(message);
      },
    ),
};
