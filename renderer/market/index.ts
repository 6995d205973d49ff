export { MARKET_DIALOG, MarketDialog } from './MarketDialog';
export { PricesButton } from './PlacePrices';
export { Wares } from './Wares';
