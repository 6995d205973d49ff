export { followedGroup } from './followed';
export { abandon, handOver, join } from './join';
export { meetingsAhead, noteMeetings, notePartings, type Pair, soonestSighting } from './meeting';
export { followOrders } from './orders';
export { type Share, shareByHead, shareSchema } from './shares';
export { makeCamp, renameGroup, split, usualGroupName, usuallyGoesOn } from './split';
