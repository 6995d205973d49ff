export {
  callForEncounterCheck,
  encounterPrompt,
  makeEncounterCheck,
  quietShareOf,
  reportEncounter,
  reportPlainRoll,
  USUAL_CHECKS,
} from './checks';
export { pickCheckHour } from './hours';
export { type Band, bandsOf, headcount, meet } from './meet';
export { chanceOfAtLeastOne, chanceOfEncounter } from './odds';
export { legsUsing, type Placing, placingSchema, withTablePlaced } from './placing';
