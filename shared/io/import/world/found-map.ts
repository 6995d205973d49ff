import type { Grid, Hex, Hexes, PlaceKind, Point } from '../../../model';
import { ROOM } from '../../../world';
import { Unreadable } from '../limits';
import type { ReadList } from './read-list';

/** A place on a map. Names and notes are plain text, and are never read as Markdown. */
export interface MapPlace {
  /** Unique in the file, and the same after the place is renamed: its id there, or else its hex. */
  key: string;
  name: string;
  at: Point;
  kind: PlaceKind;
  notes?: string;
  /** The file keeps it from the players, or it is the sort of thing that must be searched for. */
  isHidden?: boolean;
  /** It is there only for ways to meet or end at. */
  isJunction?: boolean;
}

/** Its miles are those of its line. */
export interface MapWay {
  fromKey: string;
  toKey: string;
  /** Between its two places, from the `fromKey` end. */
  bends: Point[];
  /** The file's own word for it, such as "trail" or "sea route", which the GM matches to a country. */
  word: string;
  name?: string;
  /** Ships sail it, so a group needs no boat of its own. */
  hasShips?: boolean;
}

export interface MapHexes extends Pick<Hexes, 'first' | 'columns' | 'rows' | 'numbering' | 'notes'> {
  /** The file's own terrain words. The first is the empty word, for hexes that are off the map. */
  words: string[];
  /** For each hex, row by row, the index of its word. */
  wordAt: Uint16Array;
  /** Words that stand for the file's silence, and so paint over nothing that the GM has. */
  fillers?: { word: string; isOffMap: boolean }[];
  /** A key may cover only part of a map. It says nothing of any hexes but these. */
  listed?: Hex[];
}

/** What every reader of maps gives. Points are in the map's own units, whatever they are. */
export interface FoundMap {
  /** Where its keys hold: the format, and the map's own id if the file has one. "azgaar 1671174000" */
  source: string;
  /** What the GM is told was read: "Beisfia, from Azgaar’s Fantasy Map Generator". */
  title: string;
  grid: Grid;
  /** Its hexes are the GM's own, and land on those of the same numbers. Otherwise its points stay where they are. */
  isNumbered?: boolean;
  /** Absent where the file states no scale. */
  milesPerUnit?: number;
  /** Null where the file has no terrain. */
  hexes: MapHexes | null;
  /** Which of the `MapOptions` the file leaves open, for the preview to ask. */
  asks: (keyof MapOptions)[];
  places: MapPlace[];
  ways: MapWay[];
  /** Ways that are written out with their miles, beside a key. */
  list?: ReadList;
  /** Whole sentences that name what was not read. */
  leftOut: string[];
}

/** The GM's word on what a file leaves open. A reader has a default for each. */
export interface MapOptions {
  /** The size of the hexes that terrain is sampled onto. */
  hexMiles?: number;
  /** How the hexes lie, where the file only numbers them. */
  lie?: Pick<Grid, 'shape' | 'offset'>;
  /** A hex's number gives its row before its column. */
  isRowFirst?: boolean;
}

export interface MapReader {
  /** By content alone, and quickly. */
  recognises: (text: string) => boolean;
  /** Throws `Unreadable` to turn the file down. `onProgress` hears the share that is done. */
  read: (text: string, options: MapOptions, onProgress: (done: number) => void) => FoundMap;
}

/** A reader calls this as soon as it has a count, before it does the work. */
export function refuseMoreThanRoom(what: keyof typeof ROOM, count: number): void {
  if (count <= ROOM[what]) return;
  const [has, most] = [count, ROOM[what]].map((figure) => figure.toLocaleString('en-GB'));
  throw new Unreadable(`This map has ${has} ${what}, and Waybook has room for ${most}.`);
}
