export { ANIMALS, blankAnimal, blankJourney, blankTransport, withKind } from './blank';
export { bestForagers, forageTest, haltToForage, settleForaging } from './forage';
export { leaveOn, loseMarching } from './halts';
export { capacityOf, loadOf, overloadOf } from './load';
export {
  currentSpeed,
  endMarch,
  LAST_STRETCH,
  marchOn,
  prepareToMarch,
  secondsToLegEnd,
  setOut,
} from './march';
export { eveningMeal, isWorthAsking, serve, servingOrder, stockOf } from './meal';
export {
  countMounts,
  gaitOf,
  horsesLacking,
  isSlowedByExhaustion,
  marchLengths,
  paceKeptOn,
  paceOn,
} from './pace';
export { dropRoute, fixedLegs, placeBehind, turnBack } from './route';
export { comingMarch, nearMissOf, type Standstill, standstillsOf } from './standstill';
export { needsQuietShare, ownAfter, quietShareFor, USUAL_QUIET_SHARE } from './suited';
export { daysOfSupplies, formatCoins, inCoins, isByWater, pay, priceOf } from './supplies';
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
