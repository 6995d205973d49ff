export { coldDueIn, isFreezing, setWetness, WARMTH_REGAINED } from './cold';
export { beSupplied, DEPRIVATIONS, goWithout, harmOfDay, setDaysWithout } from './deprivation';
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
export { exposeToPoison } from './poison';
export { finishLongRest, isHeld } from './rest';
export {
  describeSave,
  failureCouldKill,
  isSecretSave,
  lossCouldKill,
  MEDICINE,
  prepareSave,
  resolveSave,
  stillThreatens,
  threatOf,
} from './saves';
export {
  amountAtStake,
  costOfGoingWithout,
  describeDanger,
  describeHarm,
  describeStakes,
  poisonThreat,
} from './stakes';
export { ailmentsAreRunning, ailmentsDueAt, passTimeForAilments } from './timers';
