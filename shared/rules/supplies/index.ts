export { ANIMAL_NEEDS, ANIMALS, blankAnimal, isWeak, tendAnimals, withKind } from './animals';
export { burnFuel } from './fuel';
export { capacityOf, isCarried, loadOf, needsPassage, overloadOf, roomLeft } from './load';
export { type Goods, hasMarket, marketHere, priceList, rationPrice, saleables, whyNoMarket } from './market';
export {
  countAffordable,
  fareAhead,
  fareOf,
  shareOfFare,
  formatCoins,
  pay,
  payForInn,
  payWages,
} from './paying';
export { STOCK_WARES } from './stock';
export {
  bringKit,
  bringWaterskins,
  buyPlannedRations,
  buyRations,
  countUngrazed,
  daysOfSupplies,
  holdWater,
  isByWater,
  refillWater,
} from './stores';
export {
  allOf,
  idSet,
  noSupplies,
  passThings,
  type Store,
  STORES,
  type Things,
  thingsInWords,
  thingsSchema,
} from './things';
export { costOf, type Deal, dealSchema, loadAfter, priceHere, trade } from './trade';
