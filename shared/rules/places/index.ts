export { asBelieved } from './believed';
export { closeWay, closuresKnown, rememberClosures, tellOfClosure } from './closing';
export { CROSSED, knows, knowsPlace, raiseTo, SEEN, setKnown } from './known';
export { needsQuietShare, ownAfter, placeQuietShare, quietShareFor, USUAL_QUIET_SHARE } from './own-figures';
export { KEEP_IN_WORDS, keepOfAnimals, stashAt } from './stash';
export { revealTrail } from './trail';
export {
  arrivalOf,
  noteArrival,
  noteDeparture,
  noteLeaving,
  placeJustReached,
  standsAtFork,
  stayAtFork,
  visitsTo,
} from './visits';
export {
  confirmSketch,
  lookAbout,
  lookFrom,
  markCrossed,
  MILES_ABOUT,
  placesToSee,
  reveal,
  sketchUnseen,
  viewFrom,
} from './sight';
