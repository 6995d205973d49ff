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
export { type Hit, pendingHit, requireHitDealt } from './hit';
export { delayTurn, keepTurnTaken, nextTurn, rollInitiative, withoutInitiative } from './turns';
