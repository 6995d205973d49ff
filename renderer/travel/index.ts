export { travelScreen } from './TravelScreen';
export { WaysOut } from './route/WaysOut';
export { TRAVEL_KEYS } from './map/keys';
export { MontageDigest } from './journey/Digest';
export { Precision, Risks } from './route/Chances';
export { COMPARING, samplingOf } from './route/useComparison';
