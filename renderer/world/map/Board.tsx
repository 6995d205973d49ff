import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { byId } from '#shared/core';
import type { Campaign, Point } from '#shared/model';
import { centreOf, hexOfKey, lineOfWay } from '#shared/world';
import { Anchor, areaOf, MapCorner, type MapHandle, type MapLayer, type MapTool, MapView } from '../../map';
import { useWorldScene } from '../../map/useWorldScene';
import { currentCampaign, dispatch, useCampaign } from '../../store';
import { Form, request, TextField } from '../../ui';
import { type MapFeature, showOnMap } from '../showing';
import { dragBrush, drawBrush, resizeBrush } from './brush';
import { currentWork, focusMap, setWork, take, type Tool, useHand } from './hand';
import styles from './Map.module.css';
import { pinAt } from './pinning';
import { PLACE_DRAG } from './Tray';

function pointsOf({ world: { map, places, ways } }: Campaign, { list, id }: MapFeature): Point[] {
  const [hex, way, pin] = [hexOfKey(id), byId(ways, id), byId(places, id)?.onMap];
  if (list === 'hexes') return map && hex ? [centreOf(map.grid, hex)] : [];
  return list === 'ways' ? ((way && lineOfWay(places, way)) ?? []) : pin ? [pin] : [];
}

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

/** A new place's name is typed beside its pin. */
function Naming({ id }: { id: string }): ReactNode {
  const place = useCampaign(({ world }) => byId(world.places, id));
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  if (!place?.onMap) return null;
  return (
    <Anchor at={place.onMap} side="above">
      <Form
        className={styles.naming}
        onSubmit={focusMap}
        onBlur={({ target }) =>
          currentWork().namingId === id && !target.matches('[data-refused]') && setWork()
        }
      >
        <TextField
          ref={field}
          autoFocus
          hideLabel
          label="Name of the new place"
          value={place.name}
          onCommit={(name) => dispatch({ type: 'editPlace', id, changes: { name } })}
        />
      </Form>
    </Anchor>
  );
}

export function Board({ tool, selected }: { tool: Tool; selected: MapFeature | undefined }): ReactNode {
  const hand = useHand();
  const view = useRef<MapHandle>(null);
  const campaignId = useCampaign(({ id }) => id);
  const whole = useWorldScene({
    showsFog: tool.showsKnown,
  });
  const { preview, namingId } = hand.work;
  const scene = useMemo(
    () => whole && { ...whole, map: preview ?? whole.map, tintsCountries: tool.showsCountries },
    [whole, preview, tool],
  );
  const { list, id } = selected ?? {};
  const mapTool = useMemo(() => onMap(tool, list === 'places' || list === 'ways'), [tool, list]);
  const marked = useMemo(() => (id ? [id] : []), [id]);

  const bringIntoView = useEffectEvent(() => {
    const points = selected ? pointsOf(currentCampaign(), selected) : [];
    // What was just clicked is in view already, though a long way's middle may not be.
    const point = list === 'ways' && hand.spot?.wayId === id ? undefined : points[points.length >> 1];
    if (point) view.current?.reveal(point);
  });
  useEffect(() => bringIntoView(), [list, id]);

  if (!scene) return null;
  const layer: MapLayer = (pen) => {
    const hex = list === 'hexes' && hexOfKey(id ?? '');
    if (!currentCampaign().world.map) return;
    if (hex) pen.area(areaOf(scene.map.grid, [hex]), { colour: '--accent-mark', fill: 0.18, width: 3 });
    if (tool.stroke) drawBrush(pen, hand);
    tool.draw?.(pen, hand, currentCampaign());
  };

  function drop(event: DragEvent): void {
    const placeId = event.dataTransfer.getData(PLACE_DRAG);
    if (placeId && view.current) pinAt(view.current.spotAt(event).point, placeId);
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
        layers={[layer]}
        marked={marked}
        cameraKey={`world ${campaignId}`}
      >
        <MapCorner corner="top">
          <p role="status" className={styles.hint}>
            {typeof tool.hint === 'string' ? tool.hint : tool.hint(hand, currentCampaign())}
          </p>
        </MapCorner>
        {namingId && <Naming key={namingId} id={namingId} />}
      </MapView>
    </div>
  );
}
