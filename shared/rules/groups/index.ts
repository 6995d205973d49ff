export { followedGroup } from './followed';
export { meetingsAhead, noteMeetings, notePartings, type Pair, soonestSighting } from './meeting';
export { followOrders } from './orders';
export { type Share, shareByHead, shareSchema } from './shares';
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
