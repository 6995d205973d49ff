import { z } from 'zod';
import { newPlaces } from '../core';
import { id } from './fields';

export const SHELVES = [
  'tables',
  'diseases',
  'poisons',
  'conditions',
  'creatures',
  'climates',
  'countries',
] as const;
export type Shelf = (typeof SHELVES)[number];

/** What one record on a shelf is called. */
export function recordNoun(shelf: Shelf): string {
  return shelf.replace(/ies$/, 'ys').slice(0, -1);
}

type Fields = Record<PropertyKey, unknown>;

/** One use of a library record's id. */
export interface Reference {
  shelf: Shelf;
  id: string;
  /** Where the id is, within the value that was searched. */
  path: PropertyKey[];
  /** It goes when its record is deleted. Any other reference keeps its record in the library. */
  weak: boolean;
}

export type ReferenceTest = (shelf: Shelf, id: string) => boolean;

interface Search {
  wanted: ReferenceTest;
  path: PropertyKey[];
  found: Reference[];
}

/** Looks through a value, but not through what it shares with `known`. */
type Finder = (search: Search, value: unknown, known: unknown, holder?: Fields) => void;

const finders = new WeakMap<z.core.$ZodType, Finder | undefined>();

/**
 * The schema of a field that holds the id of a library record. Checking, deleting and packing find every reference
 * from this alone. Where another field says which shelf is meant, `on` reads it.
 */
export function reference(on: Shelf | ((holder: Fields) => Shelf), { weak = false } = {}): z.ZodString {
  const schema = id.clone();
  finders.set(schema, ({ wanted, path, found }, value, _known, holder = {}) => {
    const [shelf, id] = [typeof on === 'string' ? on : on(holder), value as string];
    if (wanted(shelf, id)) found.push({ shelf, id, path: [...path], weak });
  });
  return schema;
}

/** A reference that becomes null when its record is deleted. */
export function weakReference(shelf: Shelf): z.ZodNullable<z.ZodString> {
  return reference(shelf, { weak: true }).nullable();
}

function descend(search: Search, find: Finder, holder: Fields, key: PropertyKey, known: unknown): void {
  const value = holder[key];
  if (value === null || value === undefined || (value === known && typeof value === 'object')) return;
  search.path.push(key);
  find(search, value, known, holder);
  search.path.pop();
}

/** The fields that lead to a reference. A name must mean the same in every member of a union that has it. */
function fieldsOf(schema: z.core.$ZodType): { key: string; find: Finder }[] {
  if (schema instanceof z.ZodUnion)
    return [...new Map(schema.options.flatMap(fieldsOf).map((field) => [field.key, field])).values()];
  return Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {}).flatMap(
    ([key, field]) => {
      const find = finderOf(field);
      return find ? { key, find } : [];
    },
  );
}

function newFinder(schema: z.core.$ZodType): Finder | undefined {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return finderOf(schema.unwrap());
  if (schema instanceof z.ZodArray) {
    const find = finderOf(schema.element);
    if (!find) return undefined;
    return (search, value, known) => {
      const [items, old] = [value as unknown[], known as unknown[] | undefined];
      if (old) for (const at of newPlaces(old, items)) descend(search, find, value as Fields, at, old[at]);
      else for (let at = 0; at < items.length; at++) descend(search, find, value as Fields, at, undefined);
    };
  }
  const fields = fieldsOf(schema);
  if (fields.length === 0) return undefined;
  return (search, value, known) => {
    for (const { key, find } of fields)
      descend(search, find, value as Fields, key, (known as Fields | undefined)?.[key]);
  };
}

/** Undefined for a schema that holds no reference, so that such parts are never looked into. */
function finderOf(schema: z.core.$ZodType): Finder | undefined {
  if (!finders.has(schema)) finders.set(schema, newFinder(schema));
  return finders.get(schema);
}

/** The `wanted` references in a value that fits `schema`. Records that it shares with `known` are passed over. */
export function referencesIn(
  schema: z.ZodType,
  value: unknown,
  wanted: ReferenceTest = () => true,
  known?: unknown,
): Reference[] {
  const search: Search = { wanted, path: [], found: [] };
  finderOf(schema)?.(search, value, known);
  return search.found;
}

/** Changes a reference in place. Null empties a field, and takes an item out of a list. */
export function repoint(value: object, { path }: Reference, id: string | null): void {
  const key = path.at(-1) ?? '';
  const holder = path.slice(0, -1).reduce((part, step) => part[step] as Fields, value as Fields);
  if (id === null && Array.isArray(holder)) holder.splice(Number(key), 1);
  else holder[key] = id;
}
