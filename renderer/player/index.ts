export { SaveMapButton, useMapImage } from './map-image';
export { PlayerFeed } from './PlayerFeed';
export { PlayersMapDialog } from './PlayersMapDialog';
export { useSentMap } from './useSentMap';
