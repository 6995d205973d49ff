export { travelScreen } from './TravelScreen';
export { WaysOut } from './route/WaysOut';
