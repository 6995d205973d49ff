import { byId } from '../../core';
import type { Campaign, Grid, HexLayer, Place, PlaceKind, Point, Rules, Terrain, Way } from '../../model';
import { asBelieved, closuresKnown, knows, knowsPlace } from '../../rules/places';
import {
  centreOf,
  currentLeg,
  currentPlace,
  endOfHop,
  hexAt,
  lineOfLeg,
  lineOfWay,
  partOfLine,
  pointOf,
  pointOnLine,
  positionOf,
  stepsOf,
  valueAt,
} from '../../world';
import { type Frame, framed, frameOf } from './frame';
import { keeper } from './kept';
import { type Land, landKnown } from './land';
import { type Glimpse, glimpseOf, joined, stillHolds } from './lines';
import { type Sickness, sicknessKnown } from './sickness';

interface KnownPlace {
  name: string;
  kind: PlaceKind;
  at: Point;
}

interface KnownWay {
  terrain: Terrain;
  line: Point[];
}

/** The players' map, but for the picture. A part that has not changed keeps its identity, so it is cheap to compare. */
export interface PlayerMap extends Land {
  grid: Grid;
  milesPerUnit: number;
  units: Rules['units'];
  hasHexes: boolean;
  places: KnownPlace[];
  /** A way that runs in and out of the fog is here once for each part that shows. */
  ways: KnownWay[];
  /** A point on each way that they believe closed. */
  barriers: Point[];
  sickness: (Sickness & { at: Point })[];
  trail: Point[][];
  /** Where they believe they are. Null off the map. */
  party: Point | null;
  /** It stands for the route, whose course would tell of the land that it was chosen to avoid. */
  goal: Point | null;
}

const placeLists = keeper<KnownPlace[]>();
const places = keeper<KnownPlace>();
const wayLists = keeper<KnownWay[]>();
const ways = keeper<KnownWay[]>();
const lastWays = new WeakMap<Frame, KnownWay[]>();
const glimpses = keeper<{ last?: Glimpse }>();

/** The order of the GM's lists may be that of a book, or of importance. */
function downThePage(a: Point | undefined, b: Point | undefined): number {
  return a && b ? a.y - b.y || a.x - b.x : 0;
}

function partsSeen(
  frame: Frame,
  known: HexLayer,
  [owner, ...inputs]: [object, ...unknown[]],
  lineOf: () => Point[] | undefined,
): Point[][] {
  const held = glimpses(owner, [frame, ...inputs], () => ({}));
  if (!held.last || !stillHolds(held.last, known)) held.last = glimpseOf(frame, known, lineOf() ?? []);
  return held.last.parts;
}

function partsOfWay(frame: Frame, { world, known }: Pick<Campaign, 'world' | 'known'>, way: Way): Point[][] {
  const ends = [byId(world.places, way.fromId), byId(world.places, way.toId)];
  return partsSeen(frame, known.hexes, [way, ...ends], () => lineOfWay(world.places, way));
}

/** Each stands on a part that they have seen, so it tells nothing of where the rest runs. */
function barriersKnown(frame: Frame, campaign: Campaign): Point[] {
  const { map, ways: all } = campaign.world;
  return closuresKnown(campaign)
    .flatMap((id) => {
      const way = knows(campaign, 'ways', id) && byId(all, id);
      const [part] = way ? partsOfWay(frame, campaign, way) : [];
      return map && part ? pointOnLine(map, part, 0.5) : [];
    })
    .sort(downThePage);
}

function placesKnown(frame: Frame, campaign: Campaign): KnownPlace[] {
  const { world, known } = campaign;
  const here = currentPlace(campaign);
  const shown = (place: Place | undefined): KnownPlace | [] => {
    if (!place?.onMap) return [];
    const { name, kind, onMap } = place;
    return places(place, [frame], () => ({ name, kind, at: framed(frame, onMap) }));
  };
  const ids = here && !known.places.includes(here.id) ? [...known.places, here.id] : known.places;
  return placeLists(frame, [world.places, ids], () =>
    ids
      .flatMap((id) => shown(byId(world.places, id)))
      .sort((a, b) => downThePage(a.at, b.at) || a.name.localeCompare(b.name)),
  );
}

function waysKnown(frame: Frame, { world, known, library: { countries } }: Campaign, land: Land): KnownWay[] {
  function shown(way: Way | undefined): KnownWay[] {
    if (!way) return [];
    const parts = partsOfWay(frame, { world, known }, way);
    const terrain = byId(countries, way.countryId)?.terrain ?? 'road';
    return ways(parts, [terrain], () => parts.map((line) => ({ terrain, line })));
  }
  return wayLists(frame, [world.places, world.ways, known.ways, land.known, countries], () => {
    const fresh = new Set(known.ways.flatMap((id) => shown(byId(world.ways, id))));
    // A list that is nearly in order sorts in one pass.
    const held = lastWays.get(frame)?.filter((way) => fresh.delete(way)) ?? [];
    const sorted = [...held, ...fresh].sort(
      ({ line: a }, { line: b }) =>
        downThePage(a[0], b[0]) || downThePage(a.at(-1), b.at(-1)) || downThePage(a[1], b[1]),
    );
    lastWays.set(frame, sorted);
    return sorted;
  });
}

function trailOf(frame: Frame, campaign: Campaign): Point[][] {
  const { world, journey, known } = campaign;
  const behind = journey.behind.flatMap((leg, index) =>
    partsSeen(frame, known.hexes, [leg, world.places, world.ways], () => lineOfLeg(campaign, index)),
  );
  const [leg, line] = [currentLeg(campaign), lineOfLeg(campaign, journey.behind.length)];
  if (!world.map || !leg || !line || journey.progress === 0) return joined(behind);
  const walked = partOfLine(world.map, line, 0, journey.progress / stepsOf(leg));
  return joined([...behind, ...glimpseOf(frame, known.hexes, walked).parts]);
}

/** A place that they know, or the middle of a hex that they have seen. */
function goalKnown(grid: Grid, campaign: Campaign): Point | undefined {
  const last = campaign.journey.ahead.at(-1);
  const end = last && endOfHop(last);
  const point = end && pointOf(campaign.world, end);
  if (!end || !point) return undefined;
  if ('placeId' in end) return knowsPlace(campaign, end.placeId) ? point : undefined;
  const hex = hexAt(grid, point);
  return valueAt(campaign.known.hexes, hex) > 0 ? centreOf(grid, hex) : undefined;
}

function partyPoint(campaign: Campaign): Point | undefined {
  return pointOf(campaign.world, positionOf(campaign));
}

/** Where the players' map lies on the GM's. */
export function playersFrame(grid: Grid, campaign: Campaign): Frame {
  return frameOf(grid, campaign.known.hexes, () => partyPoint(campaign));
}

/** An allow-list, like the rest of the view. Null while there is nothing to put on a map. */
export function mapForPlayers(
  actual: Campaign,
  hasPicture = Boolean(actual.world.map?.picture),
): PlayerMap | null {
  const campaign = asBelieved(actual);
  const { world } = campaign;
  if (!world.map) return null;
  const { grid, milesPerUnit, hexes } = world.map;
  const frame = playersFrame(grid, campaign);
  const [party, goal] = [partyPoint(campaign), goalKnown(grid, campaign)];
  const land = landKnown(frame, campaign, hasPicture);
  const map = {
    grid: { shape: grid.shape, offset: grid.offset, origin: { x: 0, y: 0 }, spacing: { ...grid.spacing } },
    milesPerUnit,
    units: campaign.rules.units,
    hasHexes: hexes !== null,
    ...land,
    places: placesKnown(frame, campaign),
    ways: waysKnown(frame, campaign, land),
    barriers: barriersKnown(frame, campaign),
    sickness: sicknessKnown(campaign).flatMap(({ place: { onMap }, sickness }) =>
      onMap ? { ...sickness, at: framed(frame, onMap) } : [],
    ),
    trail: trailOf(frame, campaign),
    party: party ? framed(frame, party) : null,
    goal: goal ? framed(frame, goal) : null,
  };
  return party || map.places.length > 0 || Object.keys(map.known).length > 0 ? map : null;
}
