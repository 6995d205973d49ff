export { DIAGRAM_KEYS } from './diagram/tools';
export { PlayersMapButton } from './map/reveal-tools';
export { MAP_KEYS } from './map/tools';
export { usePictureCatch } from './map/usePictureCatch';
export { showOnMap } from './showing';
export { worldScreen } from './WorldScreen';
