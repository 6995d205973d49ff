import { EyeOff } from 'lucide-react';
import type { Point } from '#shared/model';
import { acrossOf, type Box, cornersOfBox, distance } from '#shared/world';
import { boxAt, holds, least, moved } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import { PLACE_LOOKS } from '../widgets/looks';
import type { Look } from './ground/tiles';
import { type Emblem, Labels, offsetsWithin, type Showing } from './labels';
import { linesOfIcon } from './marks/icons';
import { textMark, widthOf } from './marks/lettering';
import type { Mark, MarksJob } from './marks/mark';
import { dotsAt, type MapLayer, penFor } from './pen';
import { isHidden, isUnknown, type ScenePlace, type MapScene } from './scene';
import { placeOfId, placesWithin, placesToDraw } from './search';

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

/** All that is drawn over the ground. */
export interface Subject {
  look: Look;
  layers: readonly MapLayer[];
  marked: readonly string[];
}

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

/** Lays out what keeps its size as the map is zoomed: the caller's layers, then the places. */
export class Features {
  private laidOut?: Layout;

  /** With `showing`, names move out from under its edges and whatever covers them. */
  jobFor(view: View, { look, layers, marked }: Subject, showing?: Showing): MarksJob {
    const { scene, colour, ratio } = look;
    const [marks, covered]: [Mark[], Box[]] = [[], [...(showing?.covered ?? [])]];
    const pen = penFor(view, colour, marks, covered);
    if (marked.some((id) => !placeOfId(scene.places).has(id)))
      for (const { id, line } of scene.ways)
        if (marked.includes(id)) pen.line(line, { colour: '--accent-fill', width: 11, alpha: 0.55 });
    for (const layer of layers) layer(pen);

    const { emblems, dots } = this.shownIn(scene, view, marked);
    const near = boxInView(view, REACH);
    const [ink, halo] = [colour('--text'), colour('--map-casing')];
    const shape = dotsAt(
      dots.map(({ at }) => at),
      view,
    );
    marks.push(
      { is: 'stroke', shape, colour: halo, width: 2 * DOT_RADIUS + 2, alpha: 0.8 },
      { is: 'stroke', shape, colour: colour('--text-soft'), width: 2 * DOT_RADIUS },
    );
    const shown = emblems
      .filter(([place]) => holds(near, place.at))
      .map(([place, emblem]) => ({ place, emblem, at: toScreen(view, place.at) }));
    const offsets = showing && offsetsWithin(shown, { ...showing, covered });
    shown.forEach(({ place, emblem: { radius, label }, at }, index) => {
      marks.push(...emblemMarks(look, place, at, radius, marked.includes(place.id)));
      const offset = offsets ? offsets[index] : label?.offset;
      if (!label || !offset) return;
      const lettering = { ...label.lettering, isItalic: isHidden(scene, place) };
      marks.push(textMark(moved(at, offset), label.text, lettering, ink, halo));
    });
    return { width: view.width, height: view.height, ratio, marks };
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

  /** It looks well beyond the view, so that a short pan need not look again. */
  private shownIn(scene: MapScene, view: View, marked: readonly string[]): Shown {
    const layout = this.layoutFor(scene, view.k, marked);
    const { labels, shown } = layout;
    if (shown && cornersOfBox(boxInView(view, REACH)).every((corner) => holds(shown.box, corner)))
      return shown;
    const box = boxInView(view, 2 * REACH);
    const places = placesToDraw(scene, box, view.k);
    labels.settle(places);
    const others = marked.flatMap((id) => placeOfId(scene.places).get(id) ?? []);
    const drawn = places.concat(others.filter((place) => !places.includes(place)));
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

/** As on the diagram, a place that the players know is solid, and any other is hollow. */
function emblemMarks(
  { scene, colour }: Look,
  place: ScenePlace,
  at: Point,
  radius: number,
  isMarked: boolean,
): Mark[] {
  const [dark, pale, isDashed] = [colour('--text-soft'), colour('--surface-raised'), isHidden(scene, place)];
  const inks = isUnknown(scene, place)
    ? { colour: pale, ink: dark, edge: dark }
    : { colour: dark, ink: pale, edge: pale };
  const marks: Mark[] = [];
  if (isMarked) {
    const ring = radius + 3.5;
    const shape = `M${at.x - ring} ${at.y}a${ring} ${ring} 0 1 0 ${2 * ring} 0a${ring} ${ring} 0 1 0 ${-2 * ring} 0`;
    marks.push(
      { is: 'stroke', shape, colour: pale, width: 6 },
      { is: 'stroke', shape, colour: colour('--accent-mark'), width: 3 },
    );
  }
  marks.push({ is: 'badge', at, icon: linesOfIcon(PLACE_LOOKS[place.kind].icon), radius, isDashed, ...inks });
  if (isDashed) {
    const eye = { icon: linesOfIcon(EyeOff), radius: 6.5, colour: colour('--bad'), ink: pale, edge: pale };
    marks.push({ is: 'badge', at: moved(at, { x: radius, y: -radius }, 0.95), ...eye });
  }
  return marks;
}
