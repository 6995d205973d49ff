import { STARTING_LIBRARY } from '../../../content';
import { plain, putAll } from '../../../core';
import { quote } from '../../../core/text';
import type { Region, WorldMap } from '../../../model';
import { acrossOf, USUAL_HEX_MILES } from '../../../world';
import { refusePast, Unreadable } from '../limits';
import { type BroughtFile, type Opened, openFile } from '../open-file';
import type { Problem } from '../types';
import { adoptLists, terrainWords } from './adopt';
import { adoptMap } from './adopt-map';
import { asNote } from './found';
import type { FoundMap, MapOptions } from './found-map';
import { MAP_READERS } from './map-readers';
import { type ReadList, readList } from './read-list';
import { refuseLargeMap, unpacked } from './unpack';

const NOT_UTF8 = 'This is not UTF-8 text. If it is a map or a list, save it again as UTF-8.';

/** A map may be far larger than a table, and may be packed. */
export function openWorldFile(file: BroughtFile, encoding?: string): Promise<Opened> {
  // A program's own file is never in another encoding, and a stray character in a name is no reason to ask.
  const known = /\.(?:map|gz|json|wxx)$/i.test(file.name) ? 'utf-8' : undefined;
  return openFile(file, encoding ?? known, async ({ name, size }) => {
    if (/\.(?:png|jpe?g|webp|gif|svg)$/i.test(name))
      throw new Unreadable('This is a picture. Close this, and drop it on the World screen.');
    if (/\.xls[xm]$/i.test(name)) refusePast('bytes', size, 'bytes');
    refuseLargeMap(size);
    return unpacked(new Uint8Array(await file.arrayBuffer()));
  });
}

export interface WorldOptions extends MapOptions {
  /** The world's hexes. A map that was sampled onto them before is sampled at their size again. */
  held?: { across: number; sourceIds: string[] };
}

/** Neither a map nor a list, if the file was turned down. */
export interface WorldRead {
  map?: FoundMap;
  list?: ReadList;
  problems: Problem[];
}

/** Reads a map or a list. What it cannot read it reports; it does not throw. */
export function readWorldText(
  text: string,
  fileName = '',
  { held, ...options }: WorldOptions = {},
  onProgress: (done: number) => void = () => undefined,
): WorldRead {
  try {
    const reader = MAP_READERS.find(({ recognises }) => recognises(text));
    if (!reader) {
      const list = readList(text, fileName);
      return { list, problems: list.problems };
    }
    let map = reader.read(text, options, onProgress);
    const isResampled =
      held?.sourceIds.includes(map.source) && map.asks.includes('hexMiles') && !options.hexMiles;
    if (held && isResampled && Math.abs(held.across / acrossOf(map.grid) - 1) > 1e-9)
      map = reader.read(text, { hexMiles: held.across * (map.milesPerUnit ?? 1) }, onProgress);
    for (const note of [
      ...map.places.map(({ notes = '' }) => notes),
      ...(map.hexes?.notes.map((each) => each.text) ?? []),
    ])
      refusePast('text', asNote(note).length, 'characters in one note');
    const leftOut = map.leftOut.map((message) => ({ kind: 'row', message }) as const);
    return { map, list: map.list, problems: [...leftOut, ...(map.list?.problems ?? [])] };
  } catch (error) {
    if (error instanceof Unreadable) return { problems: [{ kind: 'file', message: error.message }] };
    throw error;
  }
}

type NewWorld = Region & { map: WorldMap | null };

const NOWHERE: NewWorld = { places: [], ways: [], map: null };

/** Reads a file as a world of the starting library's countries. What a GM would be asked is a problem. */
export async function readWorld(
  bytes: Uint8Array | ArrayBuffer,
  fileName = '',
): Promise<{ world: NewWorld; problems: Problem[] }> {
  const opened = await openWorldFile({
    name: fileName,
    size: bytes.byteLength,
    arrayBuffer: async () => new Uint8Array(bytes).buffer,
  });
  const refused = (message: string): Awaited<ReturnType<typeof readWorld>> => ({
    world: plain(NOWHERE),
    problems: [{ kind: 'file', message }],
  });
  if (!('texts' in opened)) return refused('failure' in opened ? opened.failure : NOT_UTF8);
  const { countries } = STARTING_LIBRARY;
  const reads = opened.texts.map((each) => readWorldText(each.text, each.fileName));
  const [found, ...moreMaps] = reads.flatMap(({ map }) => map ?? []);
  const adopted = found && adoptMap(found, { world: NOWHERE, countries });
  if (adopted && 'refusal' in adopted) return refused(adopted.refusal);
  const mapped = adopted?.world ?? NOWHERE;
  const lists = reads.flatMap(({ list }) => list ?? []);
  let count = 0;
  const listed = adoptLists(
    lists,
    { world: mapped, countries },
    { unit: 'miles', countryIds: {} },
    () => `list-${++count}`,
  );
  const world = { places: [...mapped.places], ways: [...mapped.ways], map: mapped.map };
  putAll(
    world.places,
    listed.places.map(({ after }) => after),
  );
  putAll(
    world.ways,
    listed.ways.map(({ after }) => after),
  );

  const guesses = [
    ...(adopted?.words ?? [])
      .filter(({ isGuess }) => isGuess)
      .map(({ word, country }) => `No country is called ${quote(word)}, so it was read as ${country?.name}.`),
    ...terrainWords(lists, countries)
      .filter(({ word, isGuess }) => word && isGuess)
      .map(({ word, country }) => `No country is called ${quote(word)}, so its ways cross ${country?.name}.`),
    lists.some((list) => list.ways.some(({ unit }) => !unit)) && 'Distances with no unit were read as miles.',
    found && !found.milesPerUnit && `The file states no scale, so a hex is ${USUAL_HEX_MILES} miles across.`,
    found?.asks.includes('lie') &&
      'The file does not say how its hexes lie, so they are flat, with even columns lower.',
    moreMaps.length > 0 && 'Only the first sheet of hexes was read.',
  ].filter((message) => typeof message === 'string');
  return {
    world,
    problems: [
      ...reads.flatMap(({ problems }) => problems),
      ...guesses.map((message) => ({ kind: 'guess', message }) as const),
    ],
  };
}
