export { BUILT_IN_CONDITIONS, CHARMED } from './built-in-conditions';
export {
  afflictionsInScene,
  breakCharms,
  charmerNamed,
  forgetCharmers,
  isCharmedBy,
  usualDealer,
} from './charm';
export {
  afflict,
  afflictionName,
  afflictionsDueAt,
  afflictionsFallDue,
  ageAfflictions,
  conditionName,
  conditionWith,
  endAffliction,
  endSceneConditions,
  stopCountingTurns,
  whyHelpless,
} from './conditions';
export { chartCourse, episodeOf } from './course';
export { awaitsRuling, die, dieOfBlow, isAtDeathsDoor } from './death';
export { loseEndurance, lossCouldKill, regainEndurance, rollEnduranceLoss, worstLoss } from './endurance';
export {
  addExhaustion,
  causeName,
  clearExhaustion,
  exhaustionBrings,
  hasLevelOf,
  levelOf,
  levelsOf,
  removeExhaustion,
} from './exhaustion';
export { hasShown, isIll, isWaitingForCure } from './illness';
export { spare } from './rulings';
