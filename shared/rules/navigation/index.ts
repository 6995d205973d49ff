export { findBearings } from './bearings';
export { checkStillLost, lookIfMoved, setAllRight } from './edits';
export { callForNavigation, guideOf, mayGetLost, prepareNavigation, rollNavigation } from './guide';
export {
  barToSearching,
  beginSearch,
  callForSearch,
  hiddenInWords,
  prepareSearch,
  rollSearch,
  SEARCH_SECONDS,
} from './search';
export { checkExpectations, stepsToNews, walkOn } from './walking';
