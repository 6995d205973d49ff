export { coldDueIn, isFreezing, setWetness, WATER_DC } from './cold';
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
export { figureIn } from './figures';
export { type Glimpse, isHarsh, type Surroundings, type Timer, type Trouble } from './hazard';
export { interludeSeconds } from './heat';
export {
  AILMENTS,
  allHazards,
  badgesOf,
  FIGURES,
  HAZARDS,
  isSwitchedOn,
  SWITCHED_HAZARDS,
  TIMERS,
} from './list';
export { exposeToPoison, poisonThreat } from './poison';
export { finishLongRest, gainsByRest, isHeld, isRestSpoiled } from './rest';
export {
  amountAtStake,
  couldKill,
  describeDanger,
  describeStakes,
  isKnownSave,
  isSecretSave,
  purposeOfSave,
  ruleOf,
  stillThreatens,
} from './saves';
