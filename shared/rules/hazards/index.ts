export { coldDueIn, isFreezing, setWetness } from './cold';
export { beSupplied, costOfGoingWithout, DEPRIVATIONS, goWithout, setDaysWithout } from './deprivation';
export {
  barToCatching,
  catchDisease,
  cure,
  diseaseOf,
  endIllness,
  exposeToDisease,
  giveMedicine,
  illnessOf,
  SUCCESSES_TO_CURE,
} from './disease';
export { isHarsh } from './hazard';
export type { Glimpse, Surroundings, Timer, Trouble } from './hazard';
export { badgesOf, HAZARDS, SWITCHED_HAZARDS, TIMERS, usualHazardRules } from './list';
export { exposeToPoison, poisonThreat } from './poison';
export { finishLongRest, gainsByRest, isHeld, isRestSpoiled } from './rest';
export {
  amountAtStake,
  couldKill,
  describeDanger,
  describeStakes,
  isSecretSave,
  purposeOfSave,
  ruleOf,
  stillThreatens,
} from './saves';
