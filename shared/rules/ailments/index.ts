export {
  afflict,
  afflictionName,
  afflictionsDueAt,
  afflictionsFallDue,
  afflictionsInScene,
  breakCharms,
  BUILT_IN_CONDITIONS,
  CHARMED,
  conditionName,
  conditionWith,
  endAffliction,
  forgetCharmers,
  isCharmedBy,
  stopCountingTurns,
} from './conditions';
export { episodeOf } from './course';
export { awaitsRuling, die, isAtDeathsDoor } from './death';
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
export { hasShown, isIll } from './illness';
export { spare } from './rulings';
