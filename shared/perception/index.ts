export { blindedBy, lightFor, sceneLight, seesThroughDark } from './light';
export { alertnessOf, HIGH_ALERT_BONUS, modeInSight, notices, sneakTest, usualAlertness } from './stealth';
export { disarmTest, PRINTED_TRAP_KINDS, spotTest, stealthScore } from './traps';
export { blankTrapDesign, OUTSIDE_MAKER, outsideCraft } from './design';
export { SENSES, senseUses } from './senses';
export { slipChance, watchersAmong, type Watchers } from './watchers';
