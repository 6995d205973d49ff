import { azgaarReader } from './azgaar';
import type { MapReader } from './found-map';
import { hexKeyReader } from './hex-key';
import { textMapperReader } from './text-mapper';
import { worldographerReader } from './worldographer';

/** A file goes to the first that recognises it. What none recognises is read as a list. */
export const MAP_READERS: readonly MapReader[] = [
  azgaarReader,
  worldographerReader,
  textMapperReader,
  hexKeyReader,
];
