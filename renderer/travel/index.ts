export { TRAVEL_TABS, TravelScreen } from './TravelScreen';
