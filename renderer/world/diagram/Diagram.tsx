/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- An application takes the focus and the keys. */
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Point } from '#shared/model';
import { atlasOf, currentPlace, endOfHop, placeIdOf } from '#shared/world';
import { useCampaign } from '../../store';
import { request } from '../../ui';
import type { Feature } from '../showing';
import { boundsOf, chartOf, firstSight, middleOfFeature, placeToward, pointAt, featureAt } from './chart';
import styles from './Diagram.module.css';
import { ARROWS, moved } from '../../viewport/geometry';
import { roomOf, Route, Tokens, tokensOf, whereaboutsOf } from './Groups';
import { Badges, Dots } from './Places';
import { drawingOf, SIDES } from './drawing';
import { type Bench, type ToolId, TOOLS } from './tools';
import { type Dragged, useDrag } from './useDrag';
import type { Layout } from './useLayout';
import { toScreen, toWorld, useViewport } from '../../viewport/useViewport';
import { ZoomButtons, zoomKeys } from '../../viewport/ZoomButtons';
import { Countryside, FarWays, WayLines, WayTags } from './Ways';

const NUDGE_PIXELS = 16;

function featureOf({ target }: MouseEvent): Feature | undefined {
  const { list, id } =
    (target instanceof Element && target.closest<HTMLElement>('[data-list]')?.dataset) || {};
  return id !== undefined && (list === 'places' || list === 'ways') ? { list, id } : undefined;
}

interface DiagramProps extends Omit<Bench, 'chart' | 'edit'> {
  layout: Layout;
  tool: ToolId;
  selected: Feature | undefined;
}

/** Stacks the layers in the viewport, and hands clicks and keys to the tool in hand. */
export function Diagram({ layout: { found, edit }, tool, selected, ...bench }: DiagramProps): ReactNode {
  const atlas = useCampaign(atlasOf);
  const groups = useCampaign(whereaboutsOf);
  const told = useCampaign(({ known }) => known);
  const hereId = useCampaign(currentPlace)?.id;
  const frame = useRef<HTMLDivElement>(null);
  const [view, camera] = useViewport(frame);
  const [pointer, setPointer] = useState<Point>();
  const { dragged, begin, wasDrag } = useDrag(move);

  const chart = useMemo(
    () =>
      chartOf(atlas, ({ id, onDiagram }) =>
        id === dragged?.id ? dragged.point : (onDiagram ?? found.get(id)),
      ),
    [atlas, found, dragged],
  );
  const standingAt = useMemo(
    () => groups.flatMap(({ position }) => ('placeId' in position ? position.placeId : [])),
    [groups],
  );
  const known = useMemo(
    () => ({ places: new Set([...told.places, ...(hereId ? [hereId] : [])]), ways: new Set(told.ways) }),
    [told, hereId],
  );
  const [inView] = groups;
  const [placeId, wayId] = (['places', 'ways'] as const).map((list) =>
    selected?.list === list ? selected.id : undefined,
  );
  const [goalId] = inView?.ahead.slice(-1).map((hop) => placeIdOf(endOfHop(hop))) ?? [];
  const start = chart.spots.get(bench.startId ?? '');
  const tokens = tokensOf(groups, chart, view);
  const first = [dragged?.id, placeId, bench.startId, ...standingAt, goalId].filter((id) => id !== undefined);
  const drawing = drawingOf(chart, view, first, roomOf(tokens));
  const chosenAt = selected && middleOfFeature(chart, selected);
  const focus = chosenAt ?? (inView && pointAt(chart, inView.position)) ?? { x: 0, y: 0 };

  const open = useEffectEvent(() => camera.fit(firstSight(chart, focus, view)));
  const isMeasured = view.width > 0;
  const reveal = useEffectEvent(() => chosenAt && camera.reveal(chosenAt));
  // oxlint-disable-next-line react/exhaustive-deps -- A new layout is the occasion, and is not read.
  useLayoutEffect(() => open(), [found, isMeasured]);
  useEffect(() => reveal(), [placeId, wayId]);

  function move({ id, point }: Dragged): void {
    edit(`Move ${chart.spots.get(id)?.place.name}`, [{ type: 'arrangePlaces', points: [{ id, point }] }]);
  }

  function click(point: Point, on: Feature | undefined): void {
    setPointer(undefined);
    TOOLS[tool].click({ ...bench, chart, edit }, point, on);
  }

  function onClick(event: MouseEvent): void {
    const point = toWorld(view, camera.pixelOf(event));
    if (!wasDrag()) click(point, featureOf(event) ?? featureAt(chart, point, view.k));
  }

  function onMouseDown(event: MouseEvent): void {
    // The frame holds the focus, since an emblem may pass out of view and take the keys with it. This waits for the
    // mouse's event, so that the second half of a double click, which is ignored, leaves a new name being typed.
    event.preventDefault();
    frame.current?.focus({ preventScroll: true });
  }

  function onPointerDown(event: PointerEvent): void {
    const on = featureOf(event);
    const spot = on?.list === 'places' ? chart.spots.get(on.id) : undefined;
    if (spot && tool === 'select' && event.button === 0)
      begin(event, { id: spot.place.id, point: spot.at }, view.k);
  }

  const fitAll = (): void => camera.fit(boundsOf(chart));

  function step(direction: Point, isNudge: boolean): void {
    if (isNudge && placeId)
      return move({ id: placeId, point: moved(focus, direction, NUDGE_PIXELS / view.k) });
    const id = (selected ? undefined : standingAt[0]) ?? placeToward(chart, focus, direction)?.id;
    if (id) bench.select({ list: 'places', id });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const beside = moved(focus, SIDES.right, (NUDGE_PIXELS * 5) / view.k);
    const actions: Partial<Record<string, () => void>> = {
      ...zoomKeys(camera, fitAll),
      Enter: () => click(beside, selected),
      Delete: () => selected && request('remove'),
    };
    const action = direction ? () => step(direction, event.shiftKey) : actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  const ways = { drawing, view, known: known.ways, selectedId: wayId };
  const hint = TOOLS[tool].hint(start?.place.name);
  const from = start && toScreen(view, start.at);
  return (
    <div className={styles.diagram}>
      <div
        ref={frame}
        role="application"
        tabIndex={0}
        aria-label="Diagram of the world. The arrow keys go from place to place."
        className={styles.frame}
        data-tool={tool}
        onClick={onClick}
        onMouseDownCapture={onMouseDown}
        onPointerDown={onPointerDown}
        onPointerMove={start && ((event) => setPointer(camera.pixelOf(event)))}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden>
          <Countryside drawing={drawing} view={view} />
          {inView && <Route group={inView} chart={chart} view={view} />}
          <WayLines {...ways} />
          <g
            transform={`translate(${view.x} ${view.y}) scale(${view.k})`}
            strokeWidth={Math.max(1.5, Math.min(7, (chart.usual * view.k) / 5))}
          >
            {!drawing.lines && <FarWays chart={chart} />}
            <Dots chart={chart} />
          </g>
          {from && pointer && (
            <path className={styles.drawing} d={`M${from.x} ${from.y}L${pointer.x} ${pointer.y}`} />
          )}
        </svg>
        <WayTags {...ways} />
        <Badges
          drawing={drawing}
          known={known.places}
          selectedId={placeId}
          goalId={goalId}
          isDraggable={tool === 'select'}
        />
        <Tokens tokens={tokens} />
      </div>
      <output className={styles.hint}>{hint && `${hint} Esc stops.`}</output>
      <ZoomButtons camera={camera} onFit={fitAll} />
    </div>
  );
}
