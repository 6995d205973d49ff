export { leaveScene } from './scene';
export {
  alertnessOf,
  HIGH_ALERT_BONUS,
  modeInSight,
  notices,
  rollStealth,
  settleSneaking,
  sneakTest,
  usualAlertness,
  vigilanceDueAt,
  vigilanceFallsDue,
} from './stealth';
export {
  blankTrapDesign,
  disarmers,
  OUTSIDE_MAKER,
  outsideCraft,
  placeTrap,
  PRINTED_TRAP_KINDS,
  settleDisarming,
  settleSpotting,
  spotTest,
  stealthScore,
  trapOf,
} from './traps';
export { slipChance, type Watchers, watchersAmong } from './watchers';
