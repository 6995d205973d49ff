import { byId } from '../../core';
import { type Figures, figuresSchema, type Library } from '../../model';

/** Per cent of checks that are quiet on a table that is all encounters, until the GM says otherwise. */
export const USUAL_QUIET_SHARE = 80;

/** Whether one of the leg's tables is all encounters, so that the leg's quiet share counts. */
export function needsQuietShare({ tables }: Library, leg: Figures): boolean {
  return [leg.dayTableId, leg.nightTableId].some(
    (id) => byId(tables, id)?.rows.some(({ quiet }) => quiet) === false,
  );
}

/** A leg whose table has just become one with no quiet rows would otherwise meet something at every check. */
function withUsualQuietShare(library: Library, before: Figures, leg: Figures): Figures {
  const isNew = leg.quietShare === 0 && needsQuietShare(library, leg) && !needsQuietShare(library, before);
  return isNew ? { ...leg, quietShare: USUAL_QUIET_SHARE } : leg;
}

/** A table that the GM picks for the day serves by night too, unless they picked that one as well. */
export function withDayTable(
  library: Library,
  suited: Figures,
  leg: Figures,
  dayTableId: string | null,
): Figures {
  const usualNight = (day: string | null): string | null =>
    day === suited.dayTableId ? suited.nightTableId : null;
  const nightTableId =
    leg.nightTableId === usualNight(leg.dayTableId) ? usualNight(dayTableId) : leg.nightTableId;
  return withUsualQuietShare(library, leg, { ...leg, dayTableId, nightTableId });
}

export function withNightTable(library: Library, leg: Figures, nightTableId: string | null): Figures {
  return withUsualQuietShare(library, leg, { ...leg, nightTableId });
}

/** Those of `figures` that differ from the country's, which is all that a way stores. */
export function ownFigures(country: Figures, figures: Figures): Partial<Figures> {
  const keys = figuresSchema.keyof().options.filter((key) => figures[key] !== country[key]);
  return Object.fromEntries(keys.map((key) => [key, figures[key]]));
}

/** The figures with these changes, and what follows from a change of table unless the changes say otherwise. */
export function withFigures(
  library: Library,
  suited: Figures,
  before: Figures,
  changes: Partial<Figures>,
): Figures {
  const { dayTableId = before.dayTableId } = changes;
  const after = { ...withDayTable(library, suited, before, dayTableId), ...changes };
  return changes.quietShare === undefined ? withUsualQuietShare(library, before, after) : after;
}
