export type { Box } from '../viewport/geometry';
export { Anchor, MapCorner, ViewContext } from './Anchor';
export { type MapHandle, MapView } from './MapView';
export { maskPicture } from './ground/painter';
export { areaOf, type Outline } from './outline';
export type { MapLayer, Pen } from './pen';
export { drawMapPng } from './png';
export {
  boxOfPicture,
  type MapPlace,
  type MapScene,
  type MapWay,
  type PicturePiece,
  wayKindOf,
} from './scene';
export type { MapSpot, MapTool } from './useTool';
export { sceneOf } from './useWorldScene';
