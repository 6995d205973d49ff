export { spoilsAtHand } from './loot';
export { gainsOf, loadOfOffers, offersOf, type Rolled, rolledIn } from './offers';
export type { Offer, Stock } from './reading';
