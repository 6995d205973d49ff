import { Shuffle } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import { SpanMenu } from '../../spread';
import { useCampaign } from '../../store';
import { addAndEdit, Button, IconButton, Row, Spacer, useFocus, useKeys, VisuallyHidden } from '../../ui';
import { PlaceEditor } from '../PlaceEditor';
import { showOnDiagram, featureIn } from '../showing';
import { WayEditor } from '../WayEditor';
import { Diagram } from './Diagram';
import styles from './Diagram.module.css';
import { Guide } from './Guide';
import { type ToolId, TOOLS } from './tools';
import { useLayout } from './useLayout';

const TOOL_IDS = Object.keys(TOOLS) as ToolId[];

export function DiagramTab(): ReactNode {
  const world = useCampaign(({ world: { places, ways } }) => ({ places, ways }));
  const layout = useLayout(world);
  const wanted = featureIn(useFocus());
  const place = wanted?.list === 'places' ? byId(world.places, wanted.id) : undefined;
  const way = wanted?.list === 'ways' ? byId(world.ways, wanted.id) : undefined;
  const [{ tool, startId }, setHand] = useState<{ tool: ToolId; startId?: string }>({ tool: 'select' });

  function take(tool: ToolId): void {
    setHand({ tool });
    // The arrow keys and Enter then work the tool.
    document.querySelector<HTMLElement>('[role=application]')?.focus();
  }
  useKeys(Object.fromEntries(TOOL_IDS.map((id) => [TOOLS[id].key, () => take(id)])));

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || !(target instanceof Element && target.closest('[role=application]'))) return;
    if (tool === 'select') showOnDiagram(undefined);
    else setHand({ tool: 'select' });
  }

  return (
    <div className={styles.tab}>
      <div role="presentation" className={styles.board} onKeyDown={onKeyDown}>
        <Row gap={1}>
          {TOOL_IDS.map((id) => (
            <Button
              key={id}
              size="small"
              variant={id === tool ? 'primary' : 'plain'}
              icon={TOOLS[id].icon}
              keyHint={TOOLS[id].key}
              aria-pressed={id === tool}
              onPress={() => take(id)}
            >
              {TOOLS[id].label}
            </Button>
          ))}
          <Spacer />
          <SpanMenu size="small" hasRoom />
          <IconButton size="small" icon={Shuffle} label="Lay it all out again" onPress={layout.startAgain} />
        </Row>
        <Diagram
          layout={layout}
          tool={tool}
          selected={(place ?? way) && wanted}
          select={showOnDiagram}
          startId={startId}
          start={(id) => setHand({ tool, startId: id })}
          finish={(feature) => {
            setHand({ tool: 'select' });
            addAndEdit(() => showOnDiagram(feature));
          }}
        />
        <VisuallyHidden role="status">{(place ?? way)?.name}</VisuallyHidden>
      </div>
      <div key={`${wanted?.list} ${wanted?.id}`} className={styles.beside}>
        {place && <PlaceEditor place={place} show={showOnDiagram} />}
        {way && <WayEditor way={way} show={showOnDiagram} />}
        {!place && !way && <Guide />}
      </div>
    </div>
  );
}
