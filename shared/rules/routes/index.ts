export { daysToPlaces, quickestHops, type RouteChoice, routesThrough, waysOutOf } from './choices';
export {
  dropRoute,
  fixedLegs,
  nightsHere,
  placeBehind,
  setCourse,
  stayNights,
  takeWay,
  turnBack,
} from './course';
export { placeHere } from './cut';
export { countryBefore, detour, insertLeg, type NewLeg, rearrangeLegs, USUAL_MILES } from './legs';
