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

/** What one record on a shelf or in the world is called. */
export function recordNoun(list: Shelf | WorldList): string {
  return list.replace(/ies$/, 'ys').slice(0, -1);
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

export type WorldList = 'places' | 'ways';

/** One use of a place's or a way's id. */
export interface WorldReference {
  list: WorldList;
  id: string;
  path: PropertyKey[];
  /** What the GM calls the record that holds it, such as "trap". Undefined if it may go unmentioned. */
  noun: { one: string; many: string } | undefined;
  /** Its record outlasts the place or way. */
  weak: boolean;
}

export type WorldReferenceTest = (list: WorldList, id: string) => boolean;

interface Search {
  path: PropertyKey[];
  inLibrary?: { wanted: ReferenceTest; found: Reference[] };
  inWorld?: { wanted: WorldReferenceTest; found: WorldReference[] };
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
  finders.set(schema, ({ inLibrary, path }, value, _known, holder = {}) => {
    const [shelf, id] = [typeof on === 'string' ? on : on(holder), value as string];
    if (inLibrary?.wanted(shelf, id)) inLibrary.found.push({ shelf, id, path: [...path], weak });
  });
  return schema;
}

/** A reference that becomes null when its record is deleted. */
export function weakReference(shelf: Shelf): z.ZodNullable<z.ZodString> {
  return reference(shelf, { weak: true }).nullable();
}

/**
 * The schema of a field that holds the id of a place or a way. When that is removed, so is the innermost list item
 * that holds the field, and the GM is told how many such items go. When places are merged it follows.
 */
export function worldReference(list: WorldList, one?: string, many = `${one}s`): z.ZodString {
  return worldIdSchema(list, { noun: one === undefined ? undefined : { one, many }, weak: false });
}

/** A reference that becomes null when its place or way is removed. Its record stays. */
export function weakWorldReference(list: WorldList): z.ZodNullable<z.ZodString> {
  return worldIdSchema(list, { noun: undefined, weak: true }).nullable();
}

function worldIdSchema(list: WorldList, use: Pick<WorldReference, 'noun' | 'weak'>): z.ZodString {
  const schema = id.clone();
  finders.set(schema, ({ inWorld, path }, value) => {
    const id = value as string;
    if (inWorld?.wanted(list, id)) inWorld.found.push({ list, id, path: [...path], ...use });
  });
  return schema;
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
  const found: Reference[] = [];
  finderOf(schema)?.({ path: [], inLibrary: { wanted, found } }, value, known);
  return found;
}

/** The same, for references to places and ways. */
export function worldReferencesIn(
  schema: z.ZodType,
  value: unknown,
  wanted: WorldReferenceTest,
  known?: unknown,
): WorldReference[] {
  const found: WorldReference[] = [];
  finderOf(schema)?.({ path: [], inWorld: { wanted, found } }, value, known);
  return found;
}

/** The record or list of which a reference is a field or an item. */
export function holderOf(value: object, { path }: Pick<Reference, 'path'>): Fields {
  return path.slice(0, -1).reduce((part, step) => part[step] as Fields, value as Fields);
}

/** Changes a reference in place. Null empties a field, and takes an item out of a list. */
export function repoint(value: object, { path }: Pick<Reference, 'path'>, id: string | null): void {
  const key = path.at(-1) ?? '';
  const holder = holderOf(value, { path });
  if (id === null && Array.isArray(holder)) holder.splice(Number(key), 1);
  else holder[key] = id;
}
