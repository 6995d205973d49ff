export { coldDueIn, isFreezing, setWetness, TOO_WILD_FOR_FIRE, WATER_DC } from './cold';
export { beSupplied, costOfGoingWithout, DEPRIVATIONS, goWithout, setDaysWithout } from './deprivation';
export {
  barToCatching,
  cure,
  diseaseOf,
  endIllness,
  exposeToDisease,
  giveMedicine,
  illnessOf,
  SUCCESSES_TO_CURE,
  wouldGainByCatching,
} from './disease';
export { figureIn, type HazardFigure, minutesFigure } from './figures';
export { aroundOne, type Glimpse, isHarsh, type Surroundings, type Timer, type Trouble } from './hazard';
export { interludeSeconds } from './heat';
export {
  AILMENTS,
  allHazards,
  badgesOf,
  HAZARD_FIGURES,
  HAZARDS,
  isSwitchedOn,
  SWITCHED_HAZARDS,
  TIMERS,
} from './list';
export { exposeToPoison, poisonThreat } from './poison';
export { exert, finishLongRest, gainsByRest, isHeld, isRestSpoiled, restAfterFight } from './rest';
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
export { healerOf, treatPoison } from './treatment';
