export { knows, knowsPlace, setKnown } from './known';
export { needsQuietShare, ownAfter, quietShareFor, USUAL_QUIET_SHARE } from './own-figures';
export { arrivalOf, noteArrival, noteDeparture, placeJustReached, visitsTo } from './visits';
