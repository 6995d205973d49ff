export {
  callForEncounterCheck,
  encounterPrompt,
  inWatchOrder,
  makeEncounterCheck,
  nextCheckAfter,
  onWatch,
  reportEncounter,
  USUAL_CHECKS,
} from './checks';
export { type Band, bandsOf, describeBands, meet, meetInPassing } from './meet';
export { chanceOfAtLeastOne, chanceOfEncounter } from './odds';
