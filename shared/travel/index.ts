export { ANIMALS, blankAnimal, blankLeg, blankPlace } from './blank';
export { capacityOf, loadOf } from './load';
export { servingOrder, stockOf } from './meal';
export {
  countMounts,
  type Gait,
  gaitOf,
  horsesLacking,
  isSlowedByExhaustion,
  paceKeptOn,
  paceOn,
} from './pace';
export {
  asTravelled,
  currentLeg,
  currentPlace,
  currentTransport,
  formatDistance,
  fromUnits,
  hasArrived,
  legIndexAt,
  milesBefore,
  milesTravelled,
  placeBefore,
  totalMiles,
  toUnits,
} from './position';
export { fixedLegs, placeBehind } from './route';
export { daysOfSupplies, isByWater, priceOf } from './supplies';
export { isDaylight, marchEndsAt, outdoorTemperature, surroundingsOf } from './surroundings';
export { currentClimateId, weatherDie, weatherTableOf } from './weather';
export { forageTest } from './forage';
export { comingMarch, nearMissOf, type Standstill, standstillsOf } from './standstill';
export {
  needsQuietShare,
  newLeg,
  USUAL_QUIET_SHARE,
  withDayTable,
  withNightTable,
  withTerrain,
} from './suited';
export { rationsToBuy, spareCoins, stockingFor } from './stocking';
