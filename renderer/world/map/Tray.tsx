import { type ReactNode, useState } from 'react';
import { hasWords } from '#shared/core/text';
import { useCampaign } from '../../store';
import { Panel, SearchField, Text, useByName, useShowMore } from '../../ui';
import { PLACE_LOOKS } from '../../widgets';
import { take, useHand } from './hand';
import styles from './Map.module.css';

/** What a drag from the tray carries: the id of a place. */
export const PLACE_DRAG = 'application/x-waybook-place';
const AT_FIRST = 12;

/** The places that are not on the map yet. */
export function Tray(): ReactNode {
  const places = useByName(useCampaign(({ world }) => world.places.filter(({ onMap }) => !onMap)));
  const heldId = useHand(({ tool, work }) => tool === 'pin' && work.placeId);
  const [text, setText] = useState('');
  const [shown, more] = useShowMore(
    text.trim() ? places.filter(({ name }) => hasWords(name, text)) : places,
    AT_FIRST,
  );
  if (places.length === 0) return null;
  return (
    <Panel title="Not on the map yet">
      {(text !== '' || places.length > AT_FIRST) && (
        <SearchField label="Search these places" value={text} onChange={setText} />
      )}
      <div className={styles.tray}>
        {shown.map(({ id, name, kind }) => {
          const Icon = PLACE_LOOKS[kind].icon;
          return (
            <button
              key={id}
              type="button"
              draggable
              aria-pressed={id === heldId}
              onClick={() => take('pin', { placeId: id === heldId ? undefined : id })}
              onDragStart={({ dataTransfer }) => dataTransfer.setData(PLACE_DRAG, id)}
            >
              <Icon size={14} aria-hidden />
              <span>{name}</span>
            </button>
          );
        })}
      </div>
      {more}
      <Text as="p" size="small" tone="faint">
        Drag one onto the map, or click it and then its spot.
      </Text>
    </Panel>
  );
}
