export { blankAttacks, blankProfile, newCharacter, newFoe, noSenses } from './blank';
export { comeIntoView, isKindName, kinOf, nameNewFoe } from './foe-names';
export { changeHealth, healthState, isInDanger } from './health';
export {
  beingOf,
  countTravellers,
  findBeing,
  hasTravellers,
  isCharacter,
  isDead,
  isFighter,
  isTraveller,
  livingBeing,
  livingBeings,
  livingCharacter,
  mustLive,
  opponentsOf,
  travellers,
} from './members';
export {
  lastCamp,
  markCamp,
  markTrail,
  milesBeforeToday,
  moveCamp,
  renameOnTrail,
  unmarkDeath,
  unmarkEncounter,
} from './trail';
export { hasTurnLeft, placeOf, setInitiative, stillToAct, takesTurns } from './turn-order';
