export { blankCreature, blankRow } from './blank';
export { inWatchOrder, onWatch, quietShareOf, USUAL_CHECKS } from './checks';
export { attacksOf, attackTest, barToHours, combatants, isAmbushed, MOST_FOES, usualTarget } from './fight';
export { type Band, bandsOf } from './meet';
export { creatureMatcher, singular } from './named';
export {
  chanceOfAtLeastOne,
  chanceOfEncounter,
  chanceOnTable,
  type EncounterOdds,
  type RangeOdds,
  rangeOdds,
} from './odds';
export { inPlaceOf } from './replace';
export { coverageOf } from './coverage';
export { type Side, sneaksOf } from './fight-commands';
export { type Hit, pendingHit } from './fight-hit';
export { stillToAct } from './fight-order';
export { newcomers } from './fight-turns';
export {
  blankTable,
  type Move,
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
