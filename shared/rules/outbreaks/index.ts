export { infectHosts, namesOfOutbreak, runOutbreaks, setOutbreak, startOutbreak } from './course';
export { exposeVisitors, isStricken, placeVisited, gateOf } from './exposure';
export { newsOf, poolNews, seeOutbreaks, tellOfOutbreak } from './news';
export { packedOutbreaks, unpackOutbreaks } from './packed';
export { isSettlement, reachableFrom } from './roads';
export { realmOf } from './spread';
export {
  atStage,
  bySeverity,
  isActive,
  isSameOutbreak,
  isShowing,
  keyOfOutbreak,
  outbreakDay,
  outbreakFigures,
  type OutbreakKey,
  outbreaksAt,
  USUAL_OUTBREAK,
} from './stages';
export { dropOutbreaks, mergeOutbreaks } from './upkeep';
