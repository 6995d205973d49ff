export { leaveScene } from './scene';
export {
  alertnessOf,
  hide,
  HIGH_ALERT_BONUS,
  modeInSight,
  notices,
  rollStealth,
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
export { slipChance, watchersAmong } from './watchers';
