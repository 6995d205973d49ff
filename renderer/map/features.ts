import { EyeOff } from 'lucide-react';
import type { Point } from '#shared/model';
import { acrossOf, type Box, cornersOfBox, distance } from '#shared/world';
import { boxAt, holds, least, moved } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import { PLACE_LOOKS } from '../widgets/looks';
import { placeCaptions } from './giving-way';
import type { Look } from './ground/tiles';
import { type Emblem, FEW_PLACES, Labels, offsetsWithin, type Showing } from './labels';
import { linesOfIcon } from './marks/icons';
import { boxesOf, textMark, widthOf } from './marks/lettering';
import type { Mark, MarksJob } from './marks/mark';
import { dotsAt, type MapLayer, penFor, type Sheet } from './pen';
import { isHidden, isUnknown, type ScenePlace, type MapScene } from './scene';
import { placeOfId, placesWithin, placesToDraw } from './search';

/** Among many places, names are laid out afresh only when the scale has grown by this much. */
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
const CAPTION = { size: 12, weight: 620 };

/** All that is drawn over the ground. */
export interface Subject {
  look: Look;
  layers: readonly MapLayer[];
  marked: readonly string[];
  named: readonly string[];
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
  jobFor(view: View, { look, layers, marked, named }: Subject, showing?: Showing): MarksJob {
    const { scene, colour, ratio } = look;
    const sheet: Sheet = { marks: [], covered: [...(showing?.covered ?? [])], captions: [] };
    const { marks, covered } = sheet;
    const pen = penFor(view, colour, sheet);
    if (marked.some((id) => !placeOfId(scene.places).has(id)))
      for (const { id, line } of scene.ways)
        if (marked.includes(id)) pen.line(line, { colour: '--accent-fill', width: 11, alpha: 0.55 });
    for (const layer of layers) layer(pen);

    const { emblems, dots } = this.shownIn(scene, view, [...marked, ...named]);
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
    if (sheet.captions.length > 0) marks.push(...captionMarks(look, sheet, showing?.frame));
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
  private shownIn(scene: MapScene, view: View, chiefIds: readonly string[]): Shown {
    const layout = this.layoutFor(scene, view.k, chiefIds);
    const { labels, shown } = layout;
    if (shown && cornersOfBox(boxInView(view, REACH)).every((corner) => holds(shown.box, corner)))
      return shown;
    const box = boxInView(view, 2 * REACH);
    const places = placesToDraw(scene, box, view.k);
    const chief = [...new Set(chiefIds)].flatMap((id) => placeOfId(scene.places).get(id) ?? []);
    labels.settle(places, chief);
    const drawn = places.concat(chief.filter((place) => !places.includes(place)));
    layout.hasDots ??= places.length <= MOST_DOTS;
    layout.shown = { box, emblems: [], dots: [] };
    for (const place of drawn) {
      const emblem = labels.emblemOf(place.id);
      if (emblem) layout.shown.emblems.push([place, emblem]);
      else if (layout.hasDots && !place.isJunction) layout.shown.dots.push(place);
    }
    return layout.shown;
  }

  private layoutFor({ places, map }: MapScene, k: number, chiefIds: readonly string[]): Layout {
    const stepped = SCALE_STEP ** Math.floor(Math.log(k) / Math.log(SCALE_STEP));
    // A step's scale is up to a fifth too small, which would cost a small world names that it has room for.
    const scale = places.length > FEW_PLACES ? stepped : k;
    const key = [scale, ...chiefIds].join();
    if (this.laidOut?.places !== places || this.laidOut.key !== key) {
      const hexPixels = acrossOf(map.grid) * stepped;
      const size = (map.hexes && SIZES.find(({ from }) => hexPixels >= from)?.size) ?? 1;
      this.laidOut = { labels: new Labels(scale, size, places.length, widthOf), places, key };
    }
    return this.laidOut;
  }
}

function captionMarks({ colour }: Look, { marks, covered, captions }: Sheet, frame?: Box): Mark[] {
  const sized = captions.map((one) => ({ ...one, width: widthOf(one.text, CAPTION), height: CAPTION.size }));
  const shifts = placeCaptions(sized, [...covered, ...boxesOf(marks)], frame);
  return captions.flatMap(({ at, text, colour: ink }, index) => {
    const shift = shifts[index];
    return shift ? textMark(moved(at, shift), text, CAPTION, colour(ink), colour('--map-casing')) : [];
  });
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
