import { z } from 'zod';
import { type Figures, figuresSchema, id, type Leg, type Library } from '../../model';
import { needsQuietShare, USUAL_QUIET_SHARE } from '../places';
import { USUAL_CHECKS } from './checks';

/** A table, when it serves, and how dangerous the leg then is. */
export const placingSchema = figuresSchema
  .pick({ checksPerDay: true, quietShare: true })
  .partial()
  .extend({ tableId: id, when: z.enum(['both', 'day', 'night']) });
export type Placing = z.infer<typeof placingSchema>;

function tablesFor(leg: Figures, { tableId, when }: Placing): Partial<Figures> {
  if (when === 'both') return { dayTableId: tableId, nightTableId: null };
  // A leg without a night table uses the day's, so the one being replaced stays on for the night.
  if (when === 'day') return { dayTableId: tableId, nightTableId: leg.nightTableId ?? leg.dayTableId };
  return { nightTableId: tableId };
}

/** The leg with a table put on it. Unless the GM gives figures, one that had no checks gets the usual ones. */
export function withTablePlaced(library: Library, leg: Figures, placing: Placing): Figures {
  const placed = { ...leg, ...tablesFor(leg, placing) };
  placed.checksPerDay = placing.checksPerDay ?? (leg.checksPerDay || USUAL_CHECKS);
  if (needsQuietShare(library, placed))
    placed.quietShare = placing.quietShare ?? (leg.quietShare || USUAL_QUIET_SHARE);
  return placed;
}

export function legsUsing(legs: readonly Leg[], tableId: string): Leg[] {
  return legs.filter((leg) => leg.dayTableId === tableId || leg.nightTableId === tableId);
}
