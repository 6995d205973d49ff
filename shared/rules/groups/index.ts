export { followedGroup } from './followed';
export { meetingsAhead, noteMeetings, notePartings, type Pair } from './meeting';
export { followOrders } from './orders';
export { allOf, passThings, type Share, shareByHead, shareSchema, STORES, type Things } from './shares';
export {
  abandon,
  handOver,
  join,
  makeCamp,
  renameGroup,
  split,
  usualGroupName,
  usuallyGoesOn,
} from './split';
export { KEEP_IN_WORDS, keepOfAnimals, noSupplies, stashAt, thingsInWords } from './stash';
