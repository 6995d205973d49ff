import isEqual from 'fast-deep-equal';
import { type Box, distance, middleOf } from '#shared/world';
import { grown, least } from '../../viewport/geometry';
import type { View } from '../../viewport/useViewport';
import type { ColourOf } from '../palette';
import type { MapScene } from '../scene';
import { Cel, type Placed } from '../stage';
import { jobFor, type TileJob } from './job';
import { paintInWorker } from './painter';

/** In the page's pixels. It is a whole number of the screen's at every usual scaling. */
const SIDE = 320;
/** While the view moves, tiles are shrunk or stretched between these before new ones are asked for. */
const [LEAST_STRETCH, MOST_STRETCH] = [0.8, 3.2];
const MOST_SHEETS = 6;

interface Tile {
  cel?: Cel;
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
  /** In the screen's pixels. */
  box: Box;
}

export interface Look {
  scene: MapScene;
  colour: ColourOf;
  ratio: number;
}

/** A sheet's tiles that fall on a box of the screen. */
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
  private mostAtOnce = 1;

  constructor(
    private readonly onPainted: () => void,
    private readonly paint = async (job: TileJob) =>
      new Cel({ isOpaque: true }).hold(await paintInWorker(job)),
  ) {}

  get isPainting(): boolean {
    return this.painting > 0;
  }

  /** Gives the best tiles that there are for a view, and whether they are exact. It paints `mostAtOnce` at a time. */
  show(view: View, look: Look, isAtRest: boolean, mostAtOnce = 2): { placed: Placed[]; isDone: boolean } {
    const sheet = this.sheetFor(view.k, isAtRest);
    this.mostAtOnce = mostAtOnce;
    const whole = { left: 0, top: 0, right: view.width * look.ratio, bottom: view.height * look.ratio };
    const placed = new Map<Cel, Placed>();
    this.cover(placed, view, look.ratio, whole, 0);
    const isDone =
      this.refresh(sheet, slotsOn(sheet, view, look.ratio, whole), look, whole) && sheet.k === view.k;
    if (isDone) this.prepare(sheet, view, look, whole);
    return { placed: [...placed.values()], isDone };
  }

  clear(): void {
    for (const sheet of this.sheets.splice(0)) this.trim(sheet, 0);
  }

  /** With time to spare, it gets ready for a pan. */
  private prepare(sheet: Sheet, view: View, look: Look, whole: Box): void {
    const more = slotsOn(sheet, view, look.ratio, grown(whole, (SIDE * look.ratio) / 2));
    this.refresh(sheet, more, look, whole);
    for (const one of this.sheets) this.trim(one, one === sheet ? 2 * more.length : more.length);
  }

  private sheetFor(k: number, isAtRest: boolean): Sheet {
    const [from, to] = isAtRest ? [1, 1] : [LEAST_STRETCH, MOST_STRETCH];
    const fit = this.sheets.filter((one) => k / one.k > from - 1e-9 && k / one.k < to + 1e-9);
    // As on a web map, those for a moving view are a power of four apart, and so serve on the way in and out.
    const sheet = least(fit, (one) => Math.abs(Math.log(k / one.k))) ?? {
      k: isAtRest ? k : 4 ** Math.floor(Math.log2(k / LEAST_STRETCH) / 2),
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

  /** Fills a box from one sheet, and its gaps from those behind. */
  private cover(placed: Map<Cel, Placed>, view: View, ratio: number, on: Box, depth: number): void {
    const sheet = this.sheets[depth];
    if (!sheet) return;
    if (sheet.k > view.k * 6) return this.cover(placed, view, ratio, on, depth + 1);
    for (const { key, box } of slotsOn(sheet, view, ratio, on)) {
      const [left, top] = [Math.max(box.left, on.left), Math.max(box.top, on.top)];
      const [right, bottom] = [Math.min(box.right, on.right), Math.min(box.bottom, on.bottom)];
      const cel = sheet.tiles.get(key)?.cel;
      if (cel) placed.set(cel, { cel, box, level: -depth });
      else this.cover(placed, view, ratio, { left, top, right, bottom }, depth + 1);
    }
  }

  /** Asks for tiles from the middle outward. True if all are up to date. */
  private refresh(sheet: Sheet, slots: Slot[], look: Look, whole: Box): boolean {
    const fromMiddle = ({ box }: Slot): number => distance(middleOf(box), middleOf(whole));
    let isDone = true;
    for (const { key, col, row } of slots.toSorted((a, b) => fromMiddle(a) - fromMiddle(b))) {
      const tile = sheet.tiles.get(key) ?? {};
      if (tile.look !== look && !tile.isPainting && this.painting < this.mostAtOnce) {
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
      .then((cel) => {
        tile.cel?.close();
        tile.cel = cel;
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
    for (const [key, { cel }] of tiles) {
      if (tiles.size <= most) return;
      cel?.close();
      tiles.delete(key);
    }
  }
}
