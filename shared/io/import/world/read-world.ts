import { STARTING_LIBRARY } from '../../../content';
import { quote } from '../../../core/text';
import type { Region } from '../../../model';
import { openFile } from '../open-file';
import type { Problem } from '../types';
import { adoptLists, terrainWords } from './adopt';
import { readList } from './read-list';

const NOT_UTF8 = 'This is not UTF-8 text. If it is a list of places or ways, save it again as UTF-8.';

/** Reads a file as places and ways through the starting library's countries. What a GM would be asked is a problem. */
export async function readWorld(
  bytes: Uint8Array | ArrayBuffer,
  fileName = '',
): Promise<{ world: Region; problems: Problem[] }> {
  const opened = await openFile({
    name: fileName,
    size: bytes.byteLength,
    arrayBuffer: async () => new Uint8Array(bytes).buffer,
  });
  if (!('texts' in opened)) {
    const message = 'failure' in opened ? opened.failure : NOT_UTF8;
    return { world: { places: [], ways: [] }, problems: [{ kind: 'file', message }] };
  }
  const { countries } = STARTING_LIBRARY;
  const lists = opened.texts.map((each) => readList(each.text, each.fileName));
  let count = 0;
  const { places, ways } = adoptLists(
    lists,
    { world: { places: [], ways: [] }, countries },
    { unit: 'miles', countryIds: {} },
    () => `list-${++count}`,
  );
  const guesses = terrainWords(lists, countries)
    .filter(({ word, isGuess }) => word && isGuess)
    .map(({ word, country }) => `No country is called ${quote(word)}, so its ways cross ${country?.name}.`);
  if (lists.some((list) => list.ways.some(({ unit }) => !unit)))
    guesses.push('Distances with no unit were read as miles.');
  return {
    world: { places: places.map(({ after }) => after), ways: ways.map(({ after }) => after) },
    problems: [
      ...lists.flatMap(({ problems }) => problems),
      ...guesses.map((message) => ({ kind: 'guess', message }) as const),
    ],
  };
}
