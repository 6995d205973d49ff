export type { Box } from '../viewport/geometry';
export { Anchor, MapCorner, ViewContext } from './Anchor';
export { maskPicture } from './ground/painter';
export { type MapHandle, MapView } from './MapView';
export { areaOf, type Outline } from './outline';
export type { MapLayer, Pen } from './pen';
export { drawMapPng } from './png';
export { type MapPlace, type MapScene, type MapWay, type PicturePiece, wayKindOf } from './scene';
export type { MapSpot, MapTool } from './useTool';
