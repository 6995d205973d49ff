export { blankPlace, blankWay, blankWorld, originAt, PLAIN_FIGURES, stretchAlong } from './blank';
export { campaignOf, campaignsOf, everyoneIn, wholeOf } from './campaign-of';
export {
  areaOver,
  fineGridOver,
  guessedScale,
  isScaleGuessed,
  spanOfPicture,
  spanOfPoints,
  spanOfWorld,
} from './cover';
export {
  apartOn,
  axesOf,
  gridThrough,
  hexesInside,
  offsetAsNumbered,
  shapeOfNeighbours,
  withOffset,
} from './fit-grid';
export {
  acrossOf,
  centreOf,
  cornersOf,
  hexAt,
  hexesAlong,
  hexesAround,
  hexesBetween,
  hexKey,
  hexOfKey,
  isSameHex,
  neighbourOf,
  regularGrid,
  SIDES,
} from './grid';
export { forEachValue, setValues, valueAt } from './hex-layer';
export {
  blankHexes,
  countryIdAt,
  everyHex,
  hasHex,
  type HexArea,
  hexCalled,
  hexNumber,
  notedHexes,
  numberingWith,
  USUAL_HEX_MILES,
} from './hexes';
export { type Atlas, atlasOf, groundOfWay, legAlong } from './legs';
export { measure } from './measure';
export { followLines, followPin, followScale, measuredMiles } from './measured-ways';
export { describePosition, isInWorld, isWithinReach, WITHIN_REACH } from './nearness';
export { paint, patchAround } from './paint';
export { placeCalled } from './places';
export { endsOf, remeasure, reverse } from './points';
export {
  asTravelled,
  currentLeg,
  currentPlace,
  currentTransport,
  goalOf,
  groundOf,
  hasArrived,
  legBefore,
  legIndexAt,
  legsAhead,
  milesBefore,
  milesTravelled,
  placeBefore,
  positionOf,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stepsOf,
  totalMiles,
  transportAboard,
} from './position';
export { printedGrid } from './printed-grid';
export { refine, regrid, requireRoom, reshape } from './regrid';
export { type Removal, removalOf } from './removal';
export { canFollow, type CostOf, costsFrom, findRoutes, hopsFrom, isSameHop, otherEnd } from './routes';
export { hexMiles, lineOfWay, milesAlong, milesBetween } from './scale';
export { formatDistance, fromUnits, toUnits, unitOf } from './units';
export { legOfWay, usersOf, waysAt } from './ways';
