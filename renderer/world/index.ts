export { worldScreen } from './WorldScreen';
export { BEGINNINGS } from './beginnings';
export { DIAGRAM_KEYS } from './diagram/tools';
export { useMapFileCatch } from './import/bringing';
export { PlayersMapButton } from './map/fog-tool';
export { MAP_KEYS } from './map/tools';
export { usePictureCatch } from './map/usePictureCatch';
export { PlaceSelect } from './PlaceSelect';
