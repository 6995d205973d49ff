import { isRecord, jsonFault } from '../../../core';
import { Unreadable } from '../limits';

export type JsonObject = Readonly<Record<string, unknown>>;

/** Other programs' JSON is read leniently: a field of the wrong type counts as absent. */
export const objectOf = (value: unknown): JsonObject => (isRecord(value) ? value : {});
export const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

export function parseJson(text: string): { value: unknown } | { error: unknown } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error };
  }
}

const STARTS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*(?:\{|"|\]\s*$))/;

/** The text's JSON, or undefined if it is not meant as JSON. A Foundry pack holds one object on each line. */
export function readJson(source: string, fileName: string): unknown {
  const text = source.replace(/^(?:\/\/.*\n){1,20}/, (comments) => comments.replace(/.+/g, ''));
  if (!STARTS_AS_JSON.test(text) && !(/\.json$/i.test(fileName) && /^\s*[[{]/.test(text))) return undefined;
  const whole = parseJson(text);
  if ('value' in whole) return whole.value;
  const byLine = parseJson(`[${text.trim().replace(/\}\s*\n\{/g, '},{')}]`);
  if ('value' in byLine) return latestRecords(arrayOf(byLine.value));
  throw new Unreadable(`This JSON is ${jsonFault(text)}. Export it again.`);
}

/** A pack is a log: a later line with the same id replaces a record, or says that it was deleted. */
function latestRecords(lines: unknown[]): unknown[] {
  const byId = new Map(lines.map((line, at) => [textOf(objectOf(line)._id) || at, line]));
  return [...byId.values()].filter((line) => !objectOf(line).$$deleted);
}

const DEEPEST_WRAPPER = 4;

/** The objects that pass the test, at the top or within a few levels of lists and wrappers. */
export function findObjects(value: unknown, test: (object: JsonObject) => boolean, depth = 0): JsonObject[] {
  if (isRecord(value) && test(value)) return [value];
  if (depth === DEEPEST_WRAPPER || typeof value !== 'object' || value === null) return [];
  return Object.values(value).flatMap((inner) => findObjects(inner, test, depth + 1));
}
