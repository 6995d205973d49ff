export { ANIMAL_NEEDS, ANIMALS, blankAnimal, isWeak, tendAnimals, withKind } from './animals';
export { capacityOf, isCarried, loadOf, needsPassage, overloadOf, roomLeft } from './load';
export {
  countAffordable,
  fareAhead,
  fareOf,
  formatCoins,
  pay,
  payForInn,
  payWages,
  priceOf,
  spareCoins,
} from './paying';
export {
  bringKit,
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
