export { legsWalked, trueLine, truePointAt, truePositionOf, trueTrail } from './astray';
export { blankPlace, blankWay, blankWorld, originAt, PLAIN_FIGURES, stretchOf } from './blank';
export { campaignOf, campaignsOf, everyoneIn, refreshLegs, toKeep, wholeOf } from './campaign-of';
export { keepsApart } from './apart';
export { isClosedTo } from './closed';
export {
  areaOver,
  boxOfHexes,
  boxOfPicture,
  boxOfWorld,
  fineGridOver,
  guessedScale,
  isScaleGuessed,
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
  SIDE_NAMES,
  SIDES,
  spanInHexes,
} from './grid';
export { hasWayThrough, type HexEntry, hexesOfLeg, placesIn } from './hex-entries';
export { blockAt, blockOf, forEachValue, setValues, valueAt } from './hex-layer';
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
export { canFollow, countryIdOf, isSameHop, isToEndOfWay, runsFrom } from './hops';
export { idsInPlay } from './in-play';
export {
  type Atlas,
  atlasOf,
  countryAt,
  groundOfWay,
  legAlong,
  legsAlong,
  nameOfPosition,
  placeAt,
} from './legs';
export { measure } from './measure';
export { followLines, followPin, followScale, measuredMiles } from './measured-ways';
export { describePosition, isInWorld, isWithinReach, stepsOnMap, WITHIN_REACH } from './nearness';
export { hexOf, lineOfLeg, mapMilesPerMile, pointAtMiles, pointOf } from './on-map';
export { findOverland, reachOverland } from './overland';
export { type Costs, hasHexes } from './overland-search';
export { paint, patchAround } from './paint';
export { changesOfKind, placeCalled } from './places';
export { between, type Box, boxAround, cornersOfBox, distance, middleOf, overlaps } from './plane';
export { endsOf, remeasure, reverse } from './points';
export {
  asTravelled,
  currentLeg,
  currentPlace,
  currentTransport,
  endOfHop,
  goalOf,
  groundOf,
  hasArrived,
  legBefore,
  legIndexAt,
  legsAhead,
  milesBefore,
  milesTravelled,
  placeBefore,
  placeIdOf,
  positionOf,
  startOfHop,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stepsOf,
  totalMiles,
  transportAboard,
} from './position';
export { printedGrid } from './printed-grid';
export { refine, regrid, reshape, reshaped } from './regrid';
export { belongingsOf, type Removal, removalOf } from './removal';
export { requireRoom, requireRoomFor, ROOM } from './room';
export { type CostOf, costsFrom, findRoutes, hopsFrom, otherEnd } from './routes';
export { hexMiles, lineOfWay, milesAlong, milesBetween, partOfLine, pointOnLine } from './scale';
export { type Start, unusedHome, usualStart } from './start';
export { legsToStops } from './stops';
export { formatDistance, fromUnits, toUnits, unitOf } from './units';
export { legOfWay, usersOf, waysAt } from './ways';
export { offTheMap } from './off-the-map';
