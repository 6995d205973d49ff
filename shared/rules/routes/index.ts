export { quickestHops, routeAhead, type RouteChoice, routesThrough, whyNoRoute } from './choices';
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
export { daysToHexes, daysToPlaces } from './days-away';
export { hopsToFork, waysOutOf } from './forks';
export { goRound, wayRound } from './going-round';
export { findRouteAnew, mendRoute } from './joining';
export { countryBefore, detour, insertLeg, type NewLeg, rearrangeLegs, USUAL_MILES } from './legs';
export { countriesOf, nameOfChoice, type Section, sectionsOf, worstOf } from './sections';
