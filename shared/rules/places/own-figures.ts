import { byId } from '../../core';
import { type Figures, figuresSchema, type Library, type Place, type Table } from '../../model';

/** Per cent of checks that are quiet on a table that is all encounters, until the GM says otherwise. */
export const USUAL_QUIET_SHARE = 80;

/** Whether one of the leg's tables is all encounters, so that the leg's quiet share counts. */
export function needsQuietShare({ tables }: Library, leg: Figures): boolean {
  return [leg.dayTableId, leg.nightTableId].some(
    (id) => byId(tables, id)?.rows.some(({ quiet }) => quiet) === false,
  );
}

/** The share of checks inside a place that are quiet. Undefined for a table with quiet rows of its own. */
export function placeQuietShare(
  { quietShare = USUAL_QUIET_SHARE }: Place,
  { rows }: Table,
): number | undefined {
  return rows.some(({ quiet }) => quiet) ? undefined : quietShare;
}

function meetsSomethingAtEveryCheck(library: Library, figures: Figures): boolean {
  return figures.quietShare === 0 && needsQuietShare(library, figures);
}

/** Gives the usual share to figures whose table has no quiet rows, unless the GM had already done without one. */
export function quietShareFor(library: Library, figures: Figures, ...earlier: Figures[]): number {
  const isNew =
    meetsSomethingAtEveryCheck(library, figures) &&
    !earlier.some((other) => meetsSomethingAtEveryCheck(library, other));
  return isNew ? USUAL_QUIET_SHARE : figures.quietShare;
}

/** Those of `figures` that differ from the country's, which is all that a way stores. */
function ownFigures(country: Figures, figures: Figures): Partial<Figures> {
  const keys = figuresSchema.keyof().options.filter((key) => figures[key] !== country[key]);
  return Object.fromEntries(keys.map((key) => [key, figures[key]]));
}

/** A way's own figures after a change to them or to which country it is in. `before` is what it was like. */
export function ownAfter(
  library: Library,
  { before, country, own }: { before: Figures; country: Figures; own: Partial<Figures> },
  changes: Partial<Figures>,
): Partial<Figures> {
  const after = { ...country, ...own, ...changes };
  // A table that the GM picks for the day serves by night too, unless they picked that one as well.
  const usualNight = ({ dayTableId }: Figures): string | null =>
    dayTableId === country.dayTableId ? country.nightTableId : null;
  if ('dayTableId' in changes && !('nightTableId' in changes) && before.nightTableId === usualNight(before))
    after.nightTableId = usualNight(after);
  after.quietShare = changes.quietShare ?? quietShareFor(library, after, before, country);
  return ownFigures(country, after);
}
