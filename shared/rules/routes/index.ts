export {
  daysToHexes,
  daysToPlaces,
  hopsToFork,
  quickestHops,
  routeAhead,
  type RouteChoice,
  routesThrough,
  waysOutOf,
  whyNoRoute,
} from './choices';
export {
  dropRoute,
  fixedLegs,
  nightsHere,
  placeBehind,
  setCourse,
  setRoute,
  stayNights,
  takeWay,
  turnBack,
} from './course';
export { placeHere } from './cut';
export { goRound, wayRound } from './going-round';
export { findRouteAnew, mendRoute } from './joining';
export { countryBefore, detour, insertLeg, type NewLeg, rearrangeLegs, USUAL_MILES } from './legs';
