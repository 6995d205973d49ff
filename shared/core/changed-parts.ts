import { z } from 'zod';
import type { Delta } from './delta';
import { recordOf } from './lookup';
import { oncePer } from './once-per';

export interface Part {
  path: PropertyKey[];
  schema: z.ZodType;
  value: unknown;
}

/** What a schema asks of a record or a list itself, such as its length, whatever is in it. */
const outlineOf = oncePer((schema: z.ZodObject | z.ZodArray): z.ZodType => {
  if (schema instanceof z.ZodArray) return schema.clone({ ...schema.def, element: z.any() });
  const shape = recordOf(Object.keys(schema.shape), () => z.any().optional());
  return schema.clone({ ...schema.def, shape });
});

/** A record that needs no key in particular, and has no rule about the whole, so that each field stands alone. */
function isOpenRecord(schema: z.ZodType): boolean {
  return schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodString && !schema.def.checks;
}

/**
 * All that must be checked of a value that fitted `schema` until `delta` changed it. Stop at the first part that
 * fails: a list or record comes after its contents, since a rule about the whole takes them to be sound.
 */
export function* changedParts(
  schema: z.ZodType,
  value: unknown,
  delta: Delta | null | undefined,
  path: PropertyKey[] = [],
): Generator<Part> {
  const within = value as Record<PropertyKey, unknown>;
  // A delta that changes part of a value shows that it is not null.
  if (delta && !('to' in delta) && schema instanceof z.ZodNullable && !schema.def.checks) {
    yield* changedParts(schema.unwrap() as z.ZodType, value, delta, path);
  } else if (delta && 'fields' in delta && isOpenRecord(schema)) {
    const changed = Object.entries(delta.fields).flatMap(([key, change]) =>
      change ? [[key, within[key]]] : [],
    );
    yield { path, schema, value: Object.fromEntries(changed) };
  } else if (delta && 'fields' in delta && schema instanceof z.ZodObject) {
    for (const [key, change] of Object.entries(delta.fields)) {
      if (Object.hasOwn(schema.shape, key))
        yield* changedParts(schema.shape[key] as z.ZodType, within[key], change, [...path, key]);
    }
    yield { path, schema: outlineOf(schema), value };
  } else if (delta && 'list' in delta && schema instanceof z.ZodArray) {
    let at = 0;
    for (const piece of delta.list) {
      const change = 'delta' in piece ? piece.delta : null;
      if ('count' in piece) at += piece.count;
      else yield* changedParts(schema.element as z.ZodType, within[at], change, [...path, at++]);
    }
    yield { path, schema: outlineOf(schema), value };
  } else if (delta !== undefined) {
    yield { path, schema, value };
  }
}
