export { settleScene } from './scene';
export { alertFromAlarms, catchInTrap, springByDice, springTrap } from './springing';
export {
  alertnessOf,
  areHiddenFrom,
  HIGH_ALERT_BONUS,
  isHiddenFrom,
  modeInSight,
  notices,
  noticesAny,
  rollStealth,
  setHighAlert,
  settleSneaking,
  sneakTest,
  usualAlertness,
  vigilanceDueAt,
  vigilanceFallsDue,
} from './stealth';
export { armedTrapsHere, comeUponTraps, stepsToTrap, trapsHere, trapsOnRoute } from './trap-sites';
export {
  armedTrapOf,
  blankTrapDesign,
  disarmers,
  disarmTest,
  newTrap,
  OUTSIDE_MAKER,
  outsideCraft,
  placeTrap,
  PRINTED_TRAP_KINDS,
  settleDisarming,
  settleSpotting,
  spotTest,
  stealthScore,
  trapOf,
  waysToDisarm,
} from './traps';
export { slipChance, type Watchers, watchersAmong } from './watchers';
