export { Anchor, MapCorner, ViewContext } from './Anchor';
export { type MapHandle, MapView } from './MapView';
export { maskPicture } from './ground/painter';
export { outlineOf } from './outline';
export type { MapLayer, Pen } from './pen';
export { drawMapPng } from './png';
export { type MapScene, type PicturePiece, wayKindOf } from './scene';
export type { MapSpot, MapTool } from './useTool';
export { sceneOf, useWorldScene } from './useWorldScene';
