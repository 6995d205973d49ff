export { ANIMAL_NEEDS, isWeak } from './animals';
export { ANIMALS, blankAnimal, blankJourney, blankTransport, withKind } from './blank';
export {
  barToForager,
  barToForaging,
  bestForagers,
  callForForaging,
  forageHere,
  forageTest,
  goForaging,
  rollForaging,
  settleForaging,
} from './forage';
export { leaveOn, loseMarching } from './halts';
export { explainSlowing, explainStuck, type Slowing, whyGivenUp, whySlowed, whyStuck } from './hindrances';
export { capacityOf, loadOf, overloadOf } from './load';
export { DAYS_THAT_ARE_SHORT, lightenLoad, wouldSeekFood } from './making-do';
export {
  currentSpeed,
  endMarch,
  LAST_STRETCH,
  marchOn,
  prepareToMarch,
  secondsToLegEnd,
  setOut,
} from './march';
export { eatersOf, eveningMeal, isWorthAsking, serve, servingOrder, stockOf } from './meal';
export { countMounts, gaitOf, horsesLacking, marchLengths, paceKeptOn, paceOn } from './pace';
export { fareAhead, formatCoins, inCoins, pay, priceOf } from './paying';
export { daysToPlaces, quickestHops, type RouteChoice, routesThrough, waysOutOf } from './route-choices';
export { countryBefore, detour, insertLeg, type NewLeg, rearrangeLegs, USUAL_MILES } from './route-legs';
export { placeHere } from './route-split';
export {
  dropRoute,
  fixedLegs,
  nightsHere,
  placeBehind,
  setCourse,
  stayNights,
  takeWay,
  turnBack,
} from './route';
export { comingMarch, nearMissOf, type Standstill, standstillsOf } from './standstill';
export { needsQuietShare, ownAfter, quietShareFor, USUAL_QUIET_SHARE } from './suited';
export { bringKit, daysOfSupplies, isByWater } from './supplies';
export { knows, knowsPlace, placeJustReached, setKnown, visitsTo } from './visits';
export {
  callForWeather,
  currentClimateId,
  dropWeatherRoll,
  FAIR_WEATHER,
  rollWeather,
  setWeather,
  takeWeather,
  weatherDie,
  weatherFaces,
  weatherTableOf,
} from './weather';
