export { closeWay } from './closing';
export { infectHosts, namesOfOutbreak, runOutbreaks, setOutbreak, startOutbreak } from './course';
export { exposeVisitors, isStricken, placeVisited, stayAt } from './exposure';
export { newsOf, poolNews, seeOutbreaks, tellOfOutbreak } from './news';
export { isSettlement, nextSettlements, openWaysFrom } from './roads';
export { afterDawn, type Realm, realmOf } from './spread';
export {
  type ActiveOutbreak,
  atStage,
  isActive,
  isCarriedOn,
  isSameOutbreak,
  isShowing,
  outbreakDay,
  outbreakFigures,
  type OutbreakKey,
  outbreaksAt,
  USUAL_OUTBREAK,
} from './stages';
