export { blankCreature, blankRow } from './blank';
export { coverageOf } from './coverage';
export { describeCircle, findCycle, refuseCircle } from './cycles';
export { type Directory, directoryOf, readRow } from './links';
export { type Mend, mendSchema, mendTable } from './mend';
export { creatureMatcher, singular } from './named';
export { chanceOnTable, complement, QuietOdds, rangeOdds } from './odds';
export {
  blankTable,
  movesBetween,
  quietChanceOf,
  RARITIES,
  rarityOf,
  typedRange,
  withPoints,
  withQuietShare,
  withRangesEndToEnd,
  withRowAdded,
} from './ranges';
export { inPlaceOf } from './replace';
export { bringArrivals, exposedTo, nextCountIn, rewritten, tablesBringing } from './rewrite';
export { pickEncounter, rollEncounter } from './roll';
