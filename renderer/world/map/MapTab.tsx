import { type ReactNode, useEffect } from 'react';
import { byId } from '#shared/core';
import type { Campaign, WorldMap } from '#shared/model';
import { hasHex, hexOfKey } from '#shared/world';
import { useCampaign } from '../../store';
import { Panel, Segmented, useFocus } from '../../ui';
import { type MapFeature, mapFeatureIn } from '../showing';
import { Board } from './Board';
import { BRUSH_RINGS } from './brush';
import { Contents } from './Contents';
import { type Tool, useHand } from './hand';
import styles from './Map.module.css';
import { Selected } from './Selected';
import { Start } from './Start';
import { Toolbar } from './Toolbar';
import { TOOLS } from './tools';

const BRUSH_SIZES = BRUSH_RINGS.map((value) => ({ value, label: String(2 * value + 1) }));

function BrushSize(): ReactNode {
  return (
    <Panel aria-label="Brush">
      <Segmented
        label="Width of the brush"
        options={BRUSH_SIZES}
        value={useHand(({ rings }) => rings)}
        onChange={(rings) => useHand.setState({ rings })}
      />
    </Panel>
  );
}

function exists({ world }: Campaign, { list, id }: MapFeature): boolean {
  if (list !== 'hexes') return byId<{ id: string }>(world[list], id) !== undefined;
  const [hex, hexes] = [hexOfKey(id), world.map?.hexes];
  return Boolean(hex && hexes && hasHex(hexes, hex));
}

const putDown = (): void => useHand.setState({ tool: 'select', work: { points: [] }, spot: undefined });

function Editor({ map }: { map: WorldMap }): ReactNode {
  const wanted = mapFeatureIn(useFocus());
  const selected = useCampaign((campaign) => (wanted && exists(campaign, wanted) ? wanted : undefined));
  const tool: Tool = TOOLS[useHand((hand) => hand.tool)];
  // An undo can take away what a tool works on.
  const isUsable = tool.isOffered?.(map) !== false;
  useEffect(() => (isUsable ? undefined : putDown()), [isUsable]);
  useEffect(() => putDown, []);

  return (
    <>
      <Toolbar map={map} />
      <div className={styles.tab}>
        <Board tool={tool} selected={selected} />
        <div className={styles.beside}>
          {tool.stroke && <BrushSize />}
          {tool.Panel && <tool.Panel />}
          {selected && <Selected key={`${selected.list} ${selected.id}`} {...selected} />}
          {!selected && !tool.Panel && !tool.stroke && <Contents />}
        </div>
      </div>
    </>
  );
}

export function MapTab(): ReactNode {
  const map = useCampaign(({ world }) => world.map);
  return map ? <Editor map={map} /> : <Start />;
}
