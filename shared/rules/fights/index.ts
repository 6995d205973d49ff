export { meansHarm, temperOf, WARY_ODDS } from './approach';
export {
  addFoes,
  alarmRaisers,
  attacksOf,
  attackTest,
  barToHours,
  combatants,
  endFight,
  fightOf,
  isAmbushed,
  startFight,
  targetsOf,
  usualTarget,
} from './fight';
export { dealHit, type Hit, noteAttack, pendingHit, requireHitDealt } from './hit';
export {
  bestAttack,
  fleeingFoes,
  isBroken,
  pickedByDice,
  strengthOfBlow,
  unarmed,
  UNLISTED_WEAPON,
} from './tactics';
export { delayTurn, keepTurnTaken, nextTurn, rollInitiative, withoutInitiative } from './turns';
export { dropSpoils, leaveSpoils, searchFallen, spoilsOf } from './loot';
