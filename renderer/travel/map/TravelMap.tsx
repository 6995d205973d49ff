import isEqual from 'fast-deep-equal/es6';
import { type ReactNode, use, useMemo, useRef, useState } from 'react';
import { byId } from '#shared/core';
import type { Campaign, Point, WorldMap } from '#shared/model';
import { pinsOf } from '#shared/views/journal';
import {
  courseOf,
  firstChoiceOf,
  type Goal,
  goingThrough,
  keyedHexAt,
  linesOf,
  milestonesOf,
  reachOf,
} from '#shared/views/routes';
import {
  campaignsOf,
  centreOf,
  currentPlace,
  hasHex,
  hexAt,
  hexesAround,
  hexesBetween,
  pointOf,
} from '#shared/world';
import { MapCorner, type MapHandle, type MapSpot, type MapTool, MapView, useWorldScene } from '../../map';
import { useOutbreakLayer } from '../../outbreaks';
import { useLatestEntries, useOpenCampaign } from '../../store';
import { useKeys } from '../../ui';
import { act } from '../../widgets';
import { Dangers } from '../dangers';
import { timeOfChoice } from '../route/choices';
import { Happened } from './Happened';
import { TRAVEL_KEYS } from './keys';
import {
  courseLayer,
  dangerLayer,
  othersLayer,
  outlineLayer,
  pinAt,
  pinLayer,
  proposalLayer,
  reachLayer,
} from './layers';
import { Picked } from './Picked';
import { letGo, pick, usePicking } from './picking';
import { KeptInView, useShown } from './camera';
import { DangerSigns, MilestoneSigns, ReachSigns, Sign } from './Signs';
import { Steps } from './Steps';
import { Tokens } from './Tokens';
import { Tools } from './Tools';
import styles from './TravelMap.module.css';
import { useProposal } from './useProposal';
import { WhichWay } from './WhichWay';

/** Undefined where there is neither a place nor a hex. */
function goalAt(campaign: Campaign, { placeId, point }: MapSpot): Goal | undefined {
  return placeId === undefined ? keyedHexAt(campaign, point)?.centre : { placeId };
}

/** The first view takes in a few hexes about the group, and the start of its route. */
function surroundings({ grid, hexes }: WorldMap, here: Point, ahead: readonly Point[][]): Point[] {
  const isNear = (point: Point): boolean => hexesBetween(grid, hexAt(grid, here), hexAt(grid, point)) < 25;
  return [
    ...hexesAround(grid, hexAt(grid, here), 3)
      .filter((hex) => hexes && hasHex(hexes, hex))
      .map((hex) => centreOf(grid, hex)),
    ...ahead.flat().filter(isNear),
  ];
}

interface MappedProps {
  campaign: Campaign;
  map: WorldMap;
  children: ReactNode;
}

function Mapped({ campaign, map, children }: MappedProps): ReactNode {
  const { world, groupId } = campaign;
  const [{ grid }, { mapsLeft, reshapes }] = [map, world];
  const scene = useWorldScene();
  const handle = useRef<MapHandle>(null);
  const [showsReach, setShowsReach] = useState(false);
  const picking = usePicking();
  const { goals, isGoingOn, pinId } = picking;
  const proposal = useProposal(campaign, picking);
  const choice = proposal ? undefined : firstChoiceOf(campaign);
  const others = useMemo(
    () =>
      choice?.routes.flatMap((route) =>
        route === choice.taken ? [] : linesOf(campaign, goingThrough(choice.goals, route)),
      ) ?? proposal?.others,
    [campaign, choice, proposal],
  );
  const entries = useLatestEntries();
  const pins = useMemo(
    () => pinsOf({ map, mapsLeft, reshapes }, entries),
    [map, mapsLeft, reshapes, entries],
  );
  const groups = useMemo(() => campaignsOf(campaign), [campaign]);
  const courses = useMemo(() => groups.map(courseOf), [groups]);
  const own = courses.find((course) => course.groupId === groupId);
  const here = own?.at;
  const points = useMemo(() => goals.flatMap((goal) => pointOf(world, goal) ?? []), [world, goals]);
  const end = points.at(-1);

  const rings = useMemo(() => (showsReach ? reachOf(campaign) : []), [showsReach, campaign]);
  const reach = useMemo(() => reachLayer(grid, rings), [grid, rings]);
  const planned = useMemo(() => milestonesOf(campaign), [campaign]);
  const dangers = use(Dangers);
  const outbreaks = useOutbreakLayer();
  const layers = useMemo(() => {
    const hex = keyedHexAt(campaign, end)?.hex;
    return [
      reach,
      dangerLayer(others ? [] : dangers),
      ...courses.filter((course) => course !== own).map((course) => courseLayer(course, false, false)),
      ...(others ? [othersLayer(others)] : []),
      ...(own ? [courseLayer(own, true, proposal?.preview !== undefined)] : []),
      ...(hex ? [outlineLayer(grid, hex)] : []),
      ...(proposal ? [proposalLayer(proposal, points.slice(0, -1))] : []),
      pinLayer(pins, pinId),
      outbreaks,
    ];
  }, [campaign, grid, reach, dangers, courses, own, others, proposal, points, end, outbreaks, pins, pinId]);
  const marked = useMemo(() => goals.flatMap((goal) => ('placeId' in goal ? goal.placeId : [])), [goals]);

  useShown(handle, picking.isFromList && goals, () => [
    ...points,
    ...(proposal?.preview?.lines.flat() ?? []),
  ]);
  useShown(handle, showsReach || undefined, () => [
    ...(here ? [here] : []),
    ...rings.flatMap(({ hexes, marks }) => [...marks, ...hexes.map((hex) => centreOf(grid, hex))]),
  ]);
  useKeys({ [TRAVEL_KEYS.ruler.key]: () => handle.current?.toggleRuler() });

  function go(): void {
    if (proposal && act(proposal.command)) letGo();
  }

  const tool: MapTool = {
    repeats: true,
    // With the keyboard's cursor showing, Enter is a click there.
    key(event, cursor) {
      const isGoing = event.key === 'Enter' && !cursor;
      if (isGoing) go();
      return isGoing;
    },
    click(spot) {
      const goal = goalAt(campaign, spot);
      const pin = pinAt(pins, spot, goal && 'placeId' in goal ? pointOf(world, goal) : undefined);
      // A stop that cannot be reached is no waypoint.
      const before = goals.slice(0, proposal?.chosen ? undefined : -1);
      if (pin) pick({ pinId: pin.id });
      else if (!goal) letGo();
      else if (isEqual(goal, goals.at(-1))) go();
      else pick({ goals: [...(isGoingOn || spot.shiftKey ? before : []), goal] });
    },
  };

  const pin = byId(pins, pinId ?? null);
  return (
    <div className={styles.fold}>
      <div className={styles.map}>
        {scene && (
          <MapView
            ref={handle}
            scene={scene}
            label="Map of the journey"
            tool={tool}
            layers={layers}
            marked={marked}
            named={groups.flatMap((group) => currentPlace(group)?.id ?? [])}
            opensOn={
              choice
                ? [...(own?.ahead ?? []), ...(others ?? [])].flat()
                : map.hexes && here
                  ? surroundings(map, here, own.ahead)
                  : undefined
            }
            rulerKey={TRAVEL_KEYS.ruler.key}
            cameraKey={`travel ${campaign.id}`}
          >
            {here && <KeptInView handle={handle} point={here} />}
            {!proposal && <ReachSigns rings={rings} />}
            <MilestoneSigns
              {...(proposal?.preview ?? planned)}
              // They would hide the places between which the GM is choosing.
              {...(choice && { camps: [] })}
              tone={proposal?.preview ? 'info' : 'accent'}
            />
            {!proposal && !choice && <DangerSigns dangers={dangers} />}
            <Tokens courses={courses} />
            {end && proposal?.chosen && (
              <Sign at={end} tone="info" isAbove>
                {timeOfChoice(proposal.chosen)}
              </Sign>
            )}
            {!proposal && !showsReach && campaign.journey.ahead.length === 0 && (
              <MapCorner corner="top">
                <span className={styles.hint}>
                  Click the place {map.hexes && 'or hex '}
                  {here ? 'that they go to' : 'where they are'}
                </span>
              </MapCorner>
            )}
            <MapCorner corner="top-left">
              <Tools
                {...{ courses, here, pins, showsReach }}
                onShowReach={setShowsReach}
                onCentre={(point) => handle.current?.centre(point)}
              />
            </MapCorner>
            {map.hexes && here && (
              <MapCorner corner="top-right">
                <Steps shape={grid.shape} />
              </MapCorner>
            )}
          </MapView>
        )}
      </div>
      {children}
      {proposal && <Picked {...{ campaign, picking, proposal }} onGo={go} />}
      {choice && !pin && <WhichWay {...{ campaign, choice }} />}
      {pin && <Happened pin={pin} />}
    </div>
  );
}

/** The map, with the travel buttons that are its children always in sight beneath it. */
export function TravelMap({ children }: { children: ReactNode }): ReactNode {
  const campaign = useOpenCampaign();
  const map = campaign?.world.map;
  return map && <Mapped {...{ campaign, map }}>{children}</Mapped>;
}
