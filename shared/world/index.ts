export { blankPlace, blankWay, blankWorld, originAt, PLAIN_FIGURES, stretchAlong } from './blank';
export { campaignOf, campaignsOf, everyoneIn, wholeOf } from './campaign-of';
export { type Atlas, atlasOf, legAlong } from './legs';
export { measure } from './measure';
export { describePosition, isInWorld, isWithinReach, WITHIN_REACH } from './nearness';
export {
  asTravelled,
  currentLeg,
  currentPlace,
  currentTransport,
  groundOf,
  hasArrived,
  legBefore,
  legIndexAt,
  milesBefore,
  milesTravelled,
  placeBefore,
  positionOf,
  startOfLeg,
  STEPS_PER_MILE,
  stepsOf,
  totalMiles,
  transportAboard,
} from './position';
export { type Removal, removalOf } from './removal';
export {
  canFollow,
  type CostOf,
  costsFrom,
  findRoutes,
  hopsFrom,
  isSameHop,
  otherEnd,
  stepsAlong,
} from './routes';
export { formatDistance, fromUnits, toUnits, unitOf } from './units';
export { legOfWay, usersOf } from './ways';
