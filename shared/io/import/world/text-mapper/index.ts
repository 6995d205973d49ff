import { counted } from '../../../../core';
import { fold, quote } from '../../../../core/text';
import { type Grid, type Hex, type Hexes, isSettled } from '../../../../model';
import { centreOf, hexKey, hexNumber } from '../../../../world';
import { Unreadable } from '../../limits';
import {
  type FoundMap,
  type MapOptions,
  type MapPlace,
  type MapReader,
  refuseMoreThanRoom,
} from '../found-map';
import { areaAround, gridOf, hexesWith, leftOutLines, leftOutNamed, someOf } from '../numbered-hexes';
import { kindSuggested, terrainRank, terrainSuggested } from '../terrain-words';
import { mapsIn, type Statement, statementOf } from './lines';
import { waysAlong } from './trails';

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/** All that the lines for one hex draw in it. */
interface Drawn {
  hex: Hex;
  types: string[];
  labels: string[];
  otherLabels: string[];
}

const LONGEST_TEXT = 30_000_000;
const SAMPLE = 300_000;
const NO_TERRAIN = 'No terrain given';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A hex stacks a colour, symbols for the land and a symbol for a place. The word that says most is its terrain. */
function terrainAmong(types: readonly string[]): string {
  const land = types.filter((type) => !kindSuggested(type));
  const most = Math.min(...land.map(terrainRank));
  return (most < Infinity ? land.findLast((type) => terrainRank(type) === most) : land[0]) ?? NO_TERRAIN;
}

/** Works each different stack out once, as a large map has few. */
function stackReader(): (types: string[]) => { word: string; symbol?: string } {
  const known = new Map<string, { word: string; symbol?: string }>();
  return (types) => {
    const key = types.join(' ');
    const stack = known.get(key) ?? {
      word: terrainAmong(types),
      symbol: types.findLast((type) => kindSuggested(type)),
    };
    known.set(key, stack);
    return stack;
  };
}

function drawnBy(statements: readonly Of<'hex'>[]): Map<string, Drawn> {
  const drawn = new Map<string, Drawn>();
  for (const { at, types, name, otherLabels } of statements) {
    const hex = { col: at.col, row: at.row };
    const held = drawn.get(hexKey(hex)) ?? { hex, types: [], labels: [], otherLabels: [] };
    drawn.set(hexKey(hex), held);
    for (const type of types) if (held.types.length < 100) held.types.push(type);
    if (name) held.labels.push(name);
    for (const label of otherLabels) held.otherLabels.push(label);
  }
  return drawn;
}

function lieOf(options: readonly string[]): Pick<Grid, 'shape' | 'offset'> {
  const has = (option: string): boolean => options.some((each) => each.split(/\s/, 1)[0] === option);
  return { shape: has('horizontal') ? 'pointed' : 'flat', offset: has('swap-even-odd') ? 'odd' : 'even' };
}

/** Anything but bare hex lines, which a key might have too. */
function isOwn(statement: Statement | undefined): boolean {
  return statement?.kind === 'hex'
    ? statement.name !== ''
    : statement !== undefined && statement.kind !== 'comment';
}

function read(text: string, options: MapOptions, onProgress: (done: number) => void): FoundMap {
  if (text.length > LONGEST_TEXT)
    throw new Unreadable('This is too large to read: the limit for Text Mapper is 30 MB.');
  const { maps, isInBlock } = mapsIn(text);
  const lines = maps[0] ?? [];
  const statements = lines.map((each, at) => {
    if (at % 10_000 === 0) onProgress(at / lines.length);
    return statementOf(each.text);
  });
  const restsOf = (kind: string): string[] =>
    statements.flatMap((each) => (each?.kind === kind && 'rest' in each ? each.rest : []));
  const includes = restsOf('include').map(
    (name) => `The include “${name.slice(0, 200)}” was not fetched. Any hexes in it are left out.`,
  );
  const hexLines = statements.filter((each) => each?.kind === 'hex');
  if (hexLines.length === 0)
    throw new Unreadable(['This Text Mapper map has no hexes of its own.', ...includes].join(' '));
  const level = hexLines.reduce((least, { at }) => Math.min(least, at.level), Infinity);
  const onLevel = hexLines.filter(({ at }) => at.level === level);
  const area = areaAround(onLevel.map(({ at }) => at));
  const drawn = drawnBy(onLevel);

  const isCertain = isInBlock || statements.some(isOwn);
  const grid = gridOf((!isCertain && options.lie) || lieOf(restsOf('option')));
  const isDotted =
    lines.some((each) => /^\s*-?\d+\.-?\d/.test(each.text)) ||
    restsOf('option').some((option) => option.includes('{X}.{Y}'));
  const numbering: Hexes['numbering'] = {
    style: isDotted ? '03.04' : '0304',
    isRowFirst: false,
    from: { col: 0, row: 0 },
  };
  const stackOf = stackReader();
  const words = [...drawn.values()].map(({ hex, types }) => ({ hex, word: stackOf(types).word }));
  const hexes = { ...hexesWith(area, numbering, words), fillers: [{ word: NO_TERRAIN, isOffMap: false }] };

  const places = new Map<string, MapPlace>();
  const [unused, repeats] = [new Set<string>(), [] as string[]];
  for (const [key, { hex, types, labels, otherLabels }] of drawn) {
    const { word, symbol = '' } = stackOf(types);
    const kind = symbol ? kindSuggested(symbol) : undefined;
    const isRepeat = (label: string): boolean =>
      types.some((type) => type !== symbol && fold(type) === fold(label));
    const [label, ...more] = [...new Set(labels)].filter((each) => !isRepeat(each));
    const unlabelled =
      isSettled(kind) || kind === 'castle'
        ? `${capitalised(fold(symbol))} ${hexNumber(hexes, hex)}`
        : undefined;
    const name = label ?? unlabelled;
    const notes = [...(name || !symbol ? [] : [capitalised(fold(symbol))]), ...more, ...otherLabels].join(
      '\n',
    );
    if (name) places.set(key, { key, name, at: centreOf(grid, hex), kind: kind ?? 'place', notes });
    else if (notes) hexes.notes.push({ hex, text: notes });
    for (const each of labels) if (isRepeat(each)) repeats.push(each);
    for (const type of types) if (type !== word && type !== symbol) unused.add(type);
  }

  const paths = statements.filter((each) => each?.kind === 'path');
  const pathsHere = paths.filter(({ through }) => through.every((spot) => spot.level === level));
  const isTrail = ({ type }: Of<'path'>): boolean => terrainSuggested(type) === 'road';
  const { ways, junctions, leaving } = waysAlong(grid, pathsHere.filter(isTrail), {
    isOnMap: (hex) => drawn.has(hexKey(hex)),
    hasPlace: (hex) => places.has(hexKey(hex)),
  });
  for (const { hex, isEnd } of junctions) {
    const [key, name] = [hexKey(hex), `${isEnd ? 'Trail’s end' : 'Junction'} ${hexNumber(hexes, hex)}`];
    places.set(key, { key, name, at: centreOf(grid, hex), kind: 'crossroads', isJunction: true });
  }
  refuseMoreThanRoom('places', places.size);

  const deeper = hexLines.length - onLevel.length + paths.length - pathsHere.length;
  const leftOut = [
    ...leftOutLines(
      lines.filter((_, at) => !statements[at]).map(({ line }) => line),
      'Text Mapper has no such line',
    ),
    maps.length > 1 && `This note has ${maps.length} maps, and only the first was read.`,
    ...includes,
    ...leftOutNamed(
      pathsHere.filter((path) => !isTrail(path)).map(({ type }) => type),
      'line that is no road or trail',
      'lines that are no roads or trails',
    ),
    leaving.length > 0 && `Left out: the part of ${counted(leaving.length, 'trail')} that is off the map.`,
    deeper > 0 &&
      `Left out: ${counted(deeper, 'hex or path on another level', 'hexes and paths on other levels')}.`,
    ...leftOutNamed(repeats, 'label that only repeats its terrain', 'labels that only repeat their terrain'),
    unused.size > 0 &&
      `Left out: ${someOf([...unused].map(quote))}, where another word gave a hex’s terrain.`,
    restsOf('other').length > 0 &&
      `Left out: ${counted(restsOf('other').length, 'drawing')} made with “other”.`,
  ].filter((sentence) => sentence !== false);
  return {
    source: 'text mapper',
    title: 'A map from Text Mapper',
    grid,
    isNumbered: true,
    hexes,
    asks: isCertain ? [] : ['lie'],
    places: [...places.values()],
    ways,
    leftOut,
  };
}

/** A key starts its lines with hex numbers too, but goes on in capitals and sentences. */
function recognises(text: string): boolean {
  if (/^[ \t>]*(?:```|~~~)+ ?text-mapper\s*$/m.test(text.slice(0, LONGEST_TEXT))) return true;
  const ends = text.length > 2 * SAMPLE ? `${text.slice(0, SAMPLE)}\n${text.slice(-SAMPLE)}` : text;
  const statements = ends.split(/[\r\n]+/).map(statementOf);
  const hexLines = statements.filter((each) => each?.kind === 'hex');
  const hasInclude = statements.some(
    (each) => each?.kind === 'include' && /^\S+\.txt$|^https?:/.test(each.rest),
  );
  if (hexLines.length === 0) return hasInclude;
  const isCertain = statements.some(isOwn);
  const isType = (type: string): boolean =>
    (isCertain ? /^[\p{L}\d][\p{L}\d_-]*$/u : /^\p{Ll}[\p{Ll}\d_-]*$/u).test(type);
  const fitting = hexLines.filter(
    ({ types }) =>
      types.length <= (isCertain ? 6 : 3) && types.every(isType) && (isCertain || types.length > 0),
  );
  const strays = isCertain ? 0 : statements.filter((each) => !each).length;
  return hasInclude || fitting.length >= (isCertain ? 0.8 : 1) * (hexLines.length + strays);
}

export const textMapperReader: MapReader = { recognises, read };
