export { blankCreature, blankRow } from './blank';
export { coverageOf } from './coverage';
export { describeCircle, findCycle, refuseCircle } from './cycles';
export { type Directory, directoryOf, readRow } from './links';
export { type Mend, mendSchema, mendTable } from './mend';
export { creatureMatcher, singular } from './named';
export { chanceOnTable, complement, QuietOdds, rangeOdds } from './odds';
export {
  blankTable,
  quietChanceOf,
  rangeMoves,
  RARITIES,
  rarityOf,
  typedRange,
  withPoints,
  withQuietShare,
  withRangesEndToEnd,
  withRowAdded,
} from './ranges';
export { bringArrivals, exposedTo, inPlaceOf, nextCountIn, rewritten, tablesBringing } from './rewrite';
export { pickEncounter, rollDiceIn, rollEncounter, rollUnlessQuiet } from './roll';
export { type Giving, givingOf, TAKEN_NAMES, termInWords, termsOf } from './gives';
export { bringsSomething } from './leads-on';
