/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- An application takes the focus and the keys. */
import { Ruler } from 'lucide-react';
import {
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { Point } from '#shared/model';
import { IconButton } from '../ui';
import { type Camera, useViewport } from '../viewport/useViewport';
import { ZoomButtons, zoomKeys } from '../viewport/ZoomButtons';
import { Anchor, ViewContext } from './Anchor';
import styles from './Map.module.css';
import { outlineOf } from './outline';
import type { MapLayer } from './pen';
import type { MapScene } from './scene';
import { useDrawing } from './useDrawing';
import { useFraming } from './useFraming';
import { useRuler } from './useRuler';
import { type MapSpot, type MapTool, type Pointing, useTool } from './useTool';
import { describeSpot } from './words';

export interface MapHandle {
  /** Without points, it shows everything. */
  fit: (points?: readonly Point[]) => void;
  centre: (point: Point) => void;
  reveal: Camera['reveal'];
  focus: () => void;
  toggleRuler: () => void;
  spotAt: (event: Pointing) => MapSpot;
}

interface MapViewProps {
  scene: MapScene;
  label: string;
  tool?: MapTool;
  layers?: readonly MapLayer[];
  /** The ids of places and ways to pick out. */
  marked?: readonly string[];
  /** The ids of places that keep their names however crowded the map. */
  named?: readonly string[];
  /** The view is kept under this key while the app is open. */
  cameraKey?: string;
  /** What the first view frames. Without these, everything. */
  opensOn?: readonly Point[];
  /** It has no buttons. */
  isBare?: boolean;
  /** Draws names and marks so many times larger, for a map that is only looked at. */
  magnify?: number;
  /** The caller's key for `toggleRuler`. */
  rulerKey?: string;
  ref?: Ref<MapHandle>;
  children?: ReactNode;
}

const NONE: never[] = [];

function cursorLayer({ map }: MapScene, { hex, point }: MapSpot): MapLayer {
  return (pen) => {
    if (map.hexes) pen.area(outlineOf(map.grid, [hex]), { colour: '--accent', width: 3 });
    else pen.dot(point, { colour: '--accent', radius: 5 });
  };
}

/** The one map: it draws a scene, pans and zooms, and hands the pointer and the keys to a tool. */
export function MapView(props: MapViewProps): ReactNode {
  const {
    scene,
    label,
    layers = NONE,
    marked = NONE,
    named = NONE,
    cameraKey,
    opensOn,
    isBare,
    rulerKey,
    ref,
    children,
  } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [view, camera] = useViewport(frame);
  const fit = useFraming(scene, view, camera, { cameraKey, opensOn });
  const fitAll = useCallback(() => fit(), [fit]);
  const { toggle, inHand: ruler } = useRuler(scene);
  const tool = ruler?.tool ?? props.tool ?? {};
  const [features, draw] = useDrawing(frame, scene, props.magnify);
  const { handlers, cursor, spotAt } = useTool(tool, {
    scene,
    view,
    camera,
    features,
    keys: zoomKeys(camera, fitAll),
  });
  useLayoutEffect(() => {
    const own = [ruler?.layer, cursor && cursorLayer(scene, cursor)].filter((layer) => layer !== undefined);
    draw({ view, marked, named, layers: [...layers, ...own], over: children });
  });

  const focus = useCallback(() => frame.current?.focus({ preventScroll: true }), []);
  const toggleRuler = useCallback(() => {
    toggle();
    focus();
  }, [toggle, focus]);
  useImperativeHandle(ref, () => ({
    fit,
    centre: camera.centre,
    reveal: camera.reveal,
    focus,
    toggleRuler,
    spotAt,
  }));

  const isMeasuring = ruler !== undefined;
  const rulerButton = useMemo(
    () => (
      <IconButton
        icon={Ruler}
        label="Ruler"
        keyHint={rulerKey}
        variant={isMeasuring ? 'primary' : 'quiet'}
        aria-pressed={isMeasuring}
        onPress={toggleRuler}
      />
    ),
    [rulerKey, isMeasuring, toggleRuler],
  );
  const status = [
    cursor && describeSpot(scene, cursor),
    ruler && (ruler.length ?? 'Click to measure. Esc stops.'),
  ];

  return (
    <div className={styles.map} data-measuring={isMeasuring || undefined}>
      <div
        ref={frame}
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-keyshortcuts="ArrowUp ArrowDown ArrowLeft ArrowRight Enter Plus - Home"
        className={styles.frame}
        style={{ cursor: tool.cursor }}
        data-view={`${view.k} ${view.x} ${view.y}`}
        data-repeats={tool.repeats || undefined}
        {...handlers}
      />
      <ViewContext value={view}>
        {children}
        {ruler?.end && ruler.length && (
          <Anchor at={ruler.end} side="above">
            <span className={styles.length} aria-hidden>
              {ruler.length}
            </span>
          </Anchor>
        )}
      </ViewContext>
      <output className={styles.status}>{status.filter(Boolean).join(' · ')}</output>
      {!isBare && (
        <ZoomButtons camera={camera} onFit={fitAll}>
          {rulerButton}
        </ZoomButtons>
      )}
    </div>
  );
}
