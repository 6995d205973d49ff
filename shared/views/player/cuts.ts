import type { Campaign, Hex, HexLayer, LaidPicture, Point } from '../../model';
import { asBelieved } from '../../rules/places';
import { centreOf, forEachValue, setValues, valueAt } from '../../world';
import type { Frame } from './frame';
import { keeper, ownerOf } from './kept';
import { landKnown } from './land';
import { playersFrame } from './map';

/** In the picture's pixels. A step recuts a few squares of this size, however large the picture is. */
export const CUT_SIDE = 512;

/** A square of the picture, of which the players may see a part. They are sent `at`, `side` and the pixels in `hexes`. */
export interface Cut {
  /** Its top left corner on the GM's map, and on the players'. */
  from: Point;
  at: Point;
  side: number;
  hexes: HexLayer;
}

const squaresOfBlocks = keeper<Map<string, HexLayer>>();
const cuts = keeper<Cut>();
const lists = keeper<Cut[]>();

/** The squares start from the players' frame and overhang the picture, so they do not tell where its edges are. */
function firstPixel({ zero }: Frame, { at, pixel }: LaidPicture): Point {
  return { x: Math.floor((zero.x - at.x) / pixel), y: Math.floor((zero.y - at.y) / pixel) };
}

/** The columns or rows of squares in which a hex has any of the picture. */
function squaresAlong(axis: 'x' | 'y', frame: Frame, picture: LaidPicture, hex: Hex): number[] {
  const { grid } = frame;
  // A corner reaches two thirds of the way to the next line of hexes, and a side half way.
  const reach = grid.spacing[axis] * ((axis === 'x') === (grid.shape === 'flat') ? 2 / 3 : 1 / 2);
  const middle = centreOf(grid, hex)[axis] - picture.at[axis];
  const low = Math.max(0, (middle - reach) / picture.pixel);
  const high = Math.min(axis === 'x' ? picture.width : picture.height, (middle + reach) / picture.pixel);
  const first = firstPixel(frame, picture)[axis];
  const from = Math.floor((low - first) / CUT_SIDE);
  const length = low < high ? Math.ceil((high - first) / CUT_SIDE) - from : 0;
  return Array.from({ length }, (_, at) => from + at);
}

/** The hexes that are shown in each square, by its column and row. */
function squaresOf(
  frame: Frame,
  picture: LaidPicture,
  known: HexLayer,
  sketched: HexLayer,
): Map<string, HexLayer> {
  const squares = new Map<string, Hex[]>();
  forEachValue(known, (col, row) => {
    const hex = { col, row };
    if (valueAt(sketched, hex) > 0) return;
    for (const x of squaresAlong('x', frame, picture, hex))
      for (const y of squaresAlong('y', frame, picture, hex))
        if (!squares.get(`${x},${y}`)?.push(hex)) squares.set(`${x},${y}`, [hex]);
  });
  return new Map(
    Array.from(squares, ([key, hexes]) => {
      const layer = {};
      setValues(layer, hexes, () => 1);
      return [key, layer];
    }),
  );
}

function cutsOf(frame: Frame, picture: LaidPicture, { hexes, sketched = {} }: Campaign['known']): Cut[] {
  const squares = new Map<string, HexLayer>();
  for (const [key, block] of Object.entries(hexes)) {
    const ofBlock = squaresOfBlocks(ownerOf(frame, key), [picture, block, sketched[key]], () =>
      squaresOf(frame, picture, { [key]: block }, sketched),
    );
    for (const [square, layer] of ofBlock)
      squares.set(square, Object.assign(squares.get(square) ?? {}, layer));
  }
  const first = firstPixel(frame, picture);
  return Array.from(squares, ([square, layer]) =>
    cuts(ownerOf(frame, square), [picture, ...Object.keys(layer), ...Object.values(layer)], () => {
      const [column = 0, row = 0] = square.split(',').map(Number);
      const from = {
        x: picture.at.x + (first.x + column * CUT_SIDE) * picture.pixel,
        y: picture.at.y + (first.y + row * CUT_SIDE) * picture.pixel,
      };
      const at = { x: from.x - frame.zero.x, y: from.y - frame.zero.y };
      return { from, at, side: CUT_SIDE * picture.pixel, hexes: layer };
    }),
  );
}

/** What the GM's window must cut out of the picture for the players. A cut that has not changed keeps its identity. */
export function cutsForPlayers(actual: Campaign): Cut[] {
  const campaign = asBelieved(actual);
  const { map } = campaign.world;
  if (!map?.picture) return [];
  const { picture } = map;
  const frame = playersFrame(map.grid, campaign);
  const inputs = [picture, landKnown(frame, campaign, true).known, campaign.known.sketched];
  return lists(frame, inputs, () => cutsOf(frame, picture, campaign.known));
}
