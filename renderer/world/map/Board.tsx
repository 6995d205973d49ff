import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/shallow';
import { hexOfKey } from '#shared/world';
import {
  outlineOf,
  MapCorner,
  type MapHandle,
  type MapLayer,
  type MapTool,
  MapView,
  useWorldScene,
} from '../../map';
import { useOutbreakLayer } from '../../outbreaks';
import { currentCampaign, useCampaign } from '../../store';
import { request } from '../../ui';
import { type MapFeature, showOnMap } from '../showing';
import { dragBrush, drawBrush, resizeBrush } from './brush';
import { focusMap, setWork, take, type Tool, useHand } from './hand';
import { InView } from './InView';
import styles from './Map.module.css';
import { drawGroups } from './marks';
import { Naming } from './Naming';
import { pinAt } from './pinning';
import { PLACE_DRAG } from './Tray';

/** Escape lets go of one thing at a time: the work begun, the tool, and then what is selected. */
function letGo(): void {
  const { tool, work } = useHand.getState();
  if (work.points.length > 0 || work.placeId) setWork();
  else if (tool === 'select') showOnMap(undefined);
  else take('select');
}

function onMap(tool: Tool, isRemovable: boolean): MapTool {
  const keys: Partial<Record<string, () => void>> = {
    Escape: letGo,
    '[': () => resizeBrush(-1),
    ']': () => resizeBrush(1),
    Delete: isRemovable ? () => request('remove') : undefined,
  };
  return {
    cursor: tool.stroke || (tool.click && !tool.drag) ? 'crosshair' : undefined,
    hover: (spot) => useHand.setState({ spot }),
    click: tool.click,
    repeats: tool.repeats,
    drag: tool.stroke ? (start) => dragBrush(tool, start) : tool.drag,
    key(event, spot) {
      if (tool.press?.(event, spot ?? useHand.getState().spot)) return true;
      keys[event.key]?.();
      return keys[event.key] !== undefined;
    },
  };
}

export function Board({ tool, selected }: { tool: Tool; selected: MapFeature | undefined }): ReactNode {
  // Selecting draws nothing at the pointer, so moving it redraws nothing.
  const hand = useHand(useShallow((all) => (all.tool === 'select' ? { ...all, spot: undefined } : all)));
  const view = useRef<MapHandle>(null);
  const campaignId = useCampaign(({ id }) => id);
  const whole = useWorldScene({ showsFog: tool.showsKnown });
  const outbreaks = useOutbreakLayer();
  const { preview, namingId } = hand.work;
  const scene = useMemo(
    () =>
      whole && {
        ...whole,
        map: preview ?? whole.map,
        tintsCountries: tool.showsCountries,
      },
    [whole, preview, tool],
  );
  const { list, id } = selected ?? {};
  const mapTool = useMemo(() => onMap(tool, list === 'places' || list === 'ways'), [tool, list]);
  const marked = useMemo(() => (id ? [id] : []), [id]);

  // Hexes that are laid, reshaped or added to are shown whole.
  const layout = useCampaign(({ world: { map } }) =>
    [map?.grid.shape, map?.hexes?.columns, map?.hexes?.rows].join(' '),
  );
  const showAll = useEffectEvent(() => hand.tool === 'hexes' && view.current?.fit());
  useEffect(() => void showAll(), [layout]);

  if (!scene) return null;
  const layer: MapLayer = (pen) => {
    const hex = list === 'hexes' && hexOfKey(id ?? '');
    if (!currentCampaign().world.map) return;
    if (hex) pen.area(outlineOf(scene.map.grid, [hex]), { colour: '--accent-mark', fill: 0.18, width: 3 });
    drawGroups(pen, currentCampaign());
    if (tool.stroke) drawBrush(pen, hand);
    tool.draw?.(pen, hand, currentCampaign());
  };

  function drop(event: DragEvent): void {
    const placeId = event.dataTransfer.getData(PLACE_DRAG);
    if (!placeId || !view.current) return;
    focusMap();
    pinAt(view.current.spotAt(event).point, placeId);
  }

  return (
    <div
      className={styles.map}
      onDragOver={(event) => event.dataTransfer.types.includes(PLACE_DRAG) && event.preventDefault()}
      onDrop={drop}
    >
      <MapView
        ref={view}
        label="Map of the world"
        scene={scene}
        tool={mapTool}
        layers={[outbreaks, layer]}
        marked={marked}
        cameraKey={`world ${campaignId}`}
      >
        <MapCorner corner="top">
          <p role="status" className={styles.hint}>
            {typeof tool.hint === 'string' ? tool.hint : tool.hint(hand, currentCampaign())}
          </p>
        </MapCorner>
        {selected && <InView key={`${list} ${id}`} feature={selected} map={view} />}
        {namingId && <Naming key={namingId} id={namingId} />}
      </MapView>
    </div>
  );
}
