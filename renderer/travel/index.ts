export { travelScreen } from './TravelScreen';
