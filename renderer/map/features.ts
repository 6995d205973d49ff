import { EyeOff } from 'lucide-react';
import type { Point } from '#shared/model';
import { acrossOf, type Box, cornersOfBox, distance } from '#shared/world';
import { boxAt, holds, least, moved } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import { PLACE_LOOKS } from '../widgets/looks';
import { stroke } from './ground/canvas';
import type { Look } from './ground/tiles';
import { type Emblem, Labels } from './labels';
import { type MapLayer, penFor } from './pen';
import type { ScenePlace, MapScene } from './scene';
import { placeOfId, placesWithin, placesToDraw } from './search';
import { badgeSprite, type Sprite, stamp, textSprite, widthOf } from './sprites';

/** Names are laid out afresh each time the scale has grown by this much. */
const SCALE_STEP = 2 ** (1 / 3);
/** With more places than this in view, those with no room for an emblem have no dot either. */
const MOST_DOTS = 800;
const DOT_RADIUS = 2.5;
/** Emblems and names grow a little with the pixels across a hex. */
const SIZES = [
  { from: 56, size: 1.2 },
  { from: 14, size: 1 },
  { from: 0, size: 0.85 },
];

/** A place this many pixels out of view may still show part of its name. */
const REACH = 130;

interface Shown {
  box: Box;
  emblems: [ScenePlace, Emblem][];
  dots: ScenePlace[];
}

/** Of some places at one step of the scale. */
interface Layout {
  places: MapScene['places'];
  key: string;
  labels: Labels;
  hasDots?: boolean;
  shown?: Shown;
}

/** Draws what keeps its size as the map is zoomed: the caller's layers, then the places. */
export class Features {
  private laidOut?: Layout;

  /** New names are lettered only until `deadline`. False if some are left. */
  draw(
    context: CanvasRenderingContext2D,
    view: View,
    look: Look,
    {
      layers,
      marked,
      deadline = Infinity,
    }: { layers: readonly MapLayer[]; marked: readonly string[]; deadline?: number },
  ): boolean {
    const { scene, colour, ratio } = look;
    const pen = penFor(context, view, ratio, colour);
    if (marked.some((id) => !placeOfId(scene.places).has(id)))
      for (const { id, line } of scene.ways)
        if (marked.includes(id)) pen.line(line, { colour: '--accent-fill', width: 11, alpha: 0.55 });
    for (const layer of layers) {
      context.save();
      layer(pen);
      context.restore();
    }

    const { emblems, dots } = this.shownIn(scene, view, marked);
    const near = boxInView(view, REACH);
    const [ink, halo] = [colour('--text'), colour('--map-casing')];
    const dot = { key: `dot ${ink}`, width: 10, height: 10, paint: paintDot(colour('--text-soft'), halo) };
    for (const { at } of dots) if (holds(near, at)) stamp(context, ratio, toScreen(view, at), dot);
    let isDone = true;
    for (const [place, { radius, label }] of emblems) {
      if (!holds(near, place.at)) continue;
      const at = toScreen(view, place.at);
      drawEmblem(context, look, place, at, radius, marked.includes(place.id));
      if (!label) continue;
      const sprite = textSprite(label.text, label.lettering, ink, halo);
      // One name is lettered however late it is, so that a slow machine gets there in the end.
      const mayLetter = isDone || performance.now() < deadline;
      if (stamp(context, ratio, moved(at, label.offset), sprite, false)) continue;
      stamp(context, ratio, moved(at, label.offset), sprite, mayLetter);
      isDone = false;
    }
    return isDone;
  }

  /** The place that is drawn at a point. */
  placeAt(places: MapScene['places'], point: Point, k: number): ScenePlace | undefined {
    const { labels, hasDots } = this.laidOut ?? {};
    const gap = ({ id, at, isJunction }: ScenePlace): number =>
      distance(at, point) * k -
      (labels?.emblemOf(id)?.radius ?? (hasDots && !isJunction ? DOT_RADIUS : -Infinity));
    return least(placesWithin(places, boxAt(point, 40 / k)), gap, 3);
  }

  forget(): void {
    this.laidOut = undefined;
  }

  /** It looks well beyond the view, so that most frames of a pan need not look again. */
  private shownIn(scene: MapScene, view: View, marked: readonly string[]): Shown {
    const layout = this.layoutFor(scene, view.k, marked);
    const { labels, shown } = layout;
    if (shown && cornersOfBox(boxInView(view, REACH)).every((corner) => holds(shown.box, corner)))
      return shown;
    const box = boxInView(view, 2 * REACH);
    const places = placesToDraw(scene, box, view.k);
    labels.settle(places);
    const drawn = new Set([...places, ...marked.flatMap((id) => placeOfId(scene.places).get(id) ?? [])]);
    layout.hasDots ??= places.length <= MOST_DOTS;
    layout.shown = { box, emblems: [], dots: [] };
    for (const place of drawn) {
      const emblem = labels.emblemOf(place.id);
      if (emblem) layout.shown.emblems.push([place, emblem]);
      else if (layout.hasDots && !place.isJunction) layout.shown.dots.push(place);
    }
    return layout.shown;
  }

  private layoutFor({ places, map }: MapScene, k: number, marked: readonly string[]): Layout {
    const step = Math.floor(Math.log(k) / Math.log(SCALE_STEP));
    const key = [step, ...marked].join();
    if (this.laidOut?.places !== places || this.laidOut.key !== key) {
      const hexPixels = acrossOf(map.grid) * SCALE_STEP ** step;
      const size = (map.hexes && SIZES.find(({ from }) => hexPixels >= from)?.size) ?? 1;
      const labels = new Labels(SCALE_STEP ** step, size, places.length, widthOf);
      labels.settle(
        marked.flatMap((id) => placeOfId(places).get(id) ?? []),
        true,
      );
      this.laidOut = { labels, places, key };
    }
    return this.laidOut;
  }
}

function paintDot(colour: string, edge: string): Sprite['paint'] {
  return (context) => {
    const spot = new Path2D('M0 0h0.01');
    stroke(context, spot, edge, 2 * DOT_RADIUS + 2, 0.8);
    stroke(context, spot, colour, 2 * DOT_RADIUS);
  };
}

/** As on the diagram, a place that the players know is solid, and any other is hollow. */
function drawEmblem(
  context: CanvasRenderingContext2D,
  { colour, ratio }: Look,
  { kind, isHidden, isUnknown }: ScenePlace,
  at: Point,
  radius: number,
  isMarked: boolean,
): void {
  const [dark, pale] = [colour('--text-soft'), colour('--surface-raised')];
  const inks =
    isUnknown || isHidden ? { colour: pale, ink: dark, edge: dark } : { colour: dark, ink: pale, edge: pale };
  if (isMarked) {
    const ring = new Path2D();
    ring.arc(at.x, at.y, radius + 3.5, 0, 2 * Math.PI);
    stroke(context, ring, pale, 6);
    stroke(context, ring, colour('--accent-mark'), 3);
  }
  stamp(
    context,
    ratio,
    at,
    badgeSprite({ icon: PLACE_LOOKS[kind].icon, radius, isDashed: isHidden, ...inks }),
  );
  if (!isHidden) return;
  const eye = badgeSprite({ icon: EyeOff, radius: 6.5, colour: colour('--bad'), ink: pale, edge: pale });
  stamp(context, ratio, moved(at, { x: radius, y: -radius }, 0.95), eye);
}
