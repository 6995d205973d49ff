import isEqual from 'fast-deep-equal';
import { type Box, distance, middleOf } from '#shared/world';
import { least } from '../../viewport/geometry';
import type { View } from '../../viewport/useViewport';
import type { ColourOf } from '../palette';
import type { MapScene } from '../scene';
import { jobFor, type TileJob } from './job';
import { paintInWorker } from './painter';

/** In the page's pixels. It is a whole number of the screen's at every usual scaling. */
const SIDE = 320;
/** While zooming, tiles are stretched this far before new ones are asked for. */
const MOST_STRETCH = 1.45;
const SETTLE_MS = 140;
const [MOST_AT_ONCE, MOST_SHEETS] = [2, 5];

interface Tile {
  image?: ImageBitmap;
  /** What it was last asked to show. */
  job?: TileJob;
  /** The look that `job` was last found to be right for. */
  look?: Look;
  isPainting?: boolean;
}

/** The tiles of one scale, those drawn longest ago first. */
interface Sheet {
  k: number;
  tiles: Map<string, Tile>;
}

interface Slot {
  key: string;
  col: number;
  row: number;
  /** In the canvas's pixels. */
  box: Box;
}

export interface Look {
  scene: MapScene;
  colour: ColourOf;
  ratio: number;
}

/** A sheet's tiles that fall on a box of the canvas. */
function slotsOn({ k }: Sheet, view: View, ratio: number, { left, top, right, bottom }: Box): Slot[] {
  const side = (SIDE * ratio * view.k) / k;
  const [x, y] = [Math.round(view.x * ratio), Math.round(view.y * ratio)];
  const edge = (start: number, index: number): number => Math.round(start + index * side);
  const slots: Slot[] = [];
  for (let row = Math.floor((top - y) / side); edge(y, row) < bottom; row++)
    for (let col = Math.floor((left - x) / side); edge(x, col) < right; col++) {
      const box = {
        left: edge(x, col),
        top: edge(y, row),
        right: edge(x, col + 1),
        bottom: edge(y, row + 1),
      };
      slots.push({ key: `${col},${row}`, col, row, box });
    }
  return slots;
}

/** Keeps the tiles that a worker has painted, and asks for those that are missing or out of date. */
export class Tiles {
  /** The newest first. */
  private sheets: Sheet[] = [];
  /** A large picture keeps it blank for a while, and one too large for the memory fails. */
  state: 'blank' | 'painted' | 'failed' = 'blank';
  private painting = 0;
  private zoomed = { k: 0, when: 0 };

  constructor(
    private readonly onPainted: () => void,
    private readonly paint = paintInWorker,
  ) {}

  /** Draws the best that there is, and says what must be waited for before it is exact. */
  draw(context: CanvasRenderingContext2D, view: View, look: Look, now: number): 'tiles' | 'rest' | undefined {
    const sheet = this.sheetFor(view.k, now);
    const whole = { left: 0, top: 0, right: view.width * look.ratio, bottom: view.height * look.ratio };
    const slots = slotsOn(sheet, view, look.ratio, whole);
    this.cover(context, view, look.ratio, whole, this.sheets);
    const isDone = this.refresh(sheet, slots, look, whole);
    if (sheet.k !== view.k) return 'rest';
    if (!isDone) return 'tiles';
    // With time to spare, it gets ready for a pan.
    const reach = (SIDE * look.ratio) / 2;
    const wider = { left: -reach, top: -reach, right: whole.right + reach, bottom: whole.bottom + reach };
    const more = slotsOn(sheet, view, look.ratio, wider);
    this.refresh(sheet, more, look, whole);
    for (const one of this.sheets) this.trim(one, one === sheet ? 2 * more.length : more.length);
    return undefined;
  }

  clear(): void {
    for (const sheet of this.sheets.splice(0)) this.trim(sheet, 0);
  }

  private sheetFor(k: number, now: number): Sheet {
    if (k !== this.zoomed.k) this.zoomed = { k, when: now };
    const stretch = now - this.zoomed.when > SETTLE_MS ? 1 : MOST_STRETCH;
    const sheet = least(this.sheets, (one) => Math.max(one.k / k, k / one.k), stretch + 1e-12) ?? {
      k,
      tiles: new Map(),
    };
    if (Math.abs(sheet.k / k - 1) < 1e-9) sheet.k = k;
    const others = this.sheets.filter((one) => one !== sheet && one.tiles.size > 0);
    // The widest is kept, to have something to show wherever the view goes.
    const widest = least(others, (one) => one.k);
    const dropped = others.length >= MOST_SHEETS ? others.findLast((one) => one !== widest) : undefined;
    if (dropped) this.trim(dropped, 0);
    this.sheets = [sheet, ...others.filter((one) => one !== dropped)];
    return sheet;
  }

  /** Fills a box from the first sheet, and its gaps from the others. */
  private cover(
    context: CanvasRenderingContext2D,
    view: View,
    ratio: number,
    on: Box,
    [sheet, ...others]: Sheet[],
  ): void {
    if (!sheet) return;
    if (sheet.k > view.k * 6) return this.cover(context, view, ratio, on, others);
    for (const { key, box } of slotsOn(sheet, view, ratio, on)) {
      const [left, top] = [Math.max(box.left, on.left), Math.max(box.top, on.top)];
      const [right, bottom] = [Math.min(box.right, on.right), Math.min(box.bottom, on.bottom)];
      const image = sheet.tiles.get(key)?.image;
      if (image) {
        const [x, y] = [image.width / (box.right - box.left), image.height / (box.bottom - box.top)];
        const [width, height] = [right - left, bottom - top];
        context.drawImage(
          image,
          (left - box.left) * x,
          (top - box.top) * y,
          width * x,
          height * y,
          left,
          top,
          width,
          height,
        );
      } else this.cover(context, view, ratio, { left, top, right, bottom }, others);
    }
  }

  /** Asks for tiles from the middle outward. True if all are up to date. */
  private refresh(sheet: Sheet, slots: Slot[], look: Look, whole: Box): boolean {
    const fromMiddle = ({ box }: Slot): number => distance(middleOf(box), middleOf(whole));
    let isDone = true;
    for (const { key, col, row } of slots.toSorted((a, b) => fromMiddle(a) - fromMiddle(b))) {
      const tile = sheet.tiles.get(key) ?? {};
      if (tile.look !== look && !tile.isPainting && this.painting < MOST_AT_ONCE) {
        const view = { k: sheet.k, x: -col * SIDE, y: -row * SIDE, width: SIDE, height: SIDE };
        const job = jobFor(look.scene, view, look.ratio, look.colour);
        if (!isEqual(job, tile.job)) this.repaint(tile, job);
        Object.assign(tile, { job, look });
      }
      sheet.tiles.delete(key);
      if (tile.job) sheet.tiles.set(key, tile);
      isDone &&= tile.look === look && !tile.isPainting;
    }
    return isDone;
  }

  private repaint(tile: Tile, job: TileJob): void {
    this.painting++;
    tile.isPainting = true;
    this.paint(job)
      .then((image) => {
        tile.image?.close();
        tile.image = image;
        this.state = 'painted';
      })
      .catch(() => (this.state = 'failed'))
      .finally(() => {
        this.painting--;
        tile.isPainting = false;
        this.onPainted();
      });
  }

  private trim({ tiles }: Sheet, most: number): void {
    for (const [key, { image }] of tiles) {
      if (tiles.size <= most) return;
      image?.close();
      tiles.delete(key);
    }
  }
}
