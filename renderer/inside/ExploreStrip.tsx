import { DoorOpen, Settings2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, HOUR } from '#shared/core';
import type { Campaign, Place } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { nextPlaceCheck, placeInside, tableInside, TURN } from '#shared/rules/inside';
import { briefMinutes } from '#shared/wording';
import { useCampaign } from '../store';
import { Button, Dialog, IconButton, Text, useKeys } from '../ui';
import { act, InsideFields } from '../widgets';
import styles from './Explore.module.css';
import { Lamp } from './Lamp';

/** They take the place of travel's keys, so that habit does not march the party out of a ruin. */
export const INSIDE_KEYS = {
  turn: { key: 'T', label: 'Ten minutes' },
  hour: { key: 'U', label: 'An hour' },
};

const SPANS = [
  { ...INSIDE_KEYS.turn, turns: 1 },
  { ...INSIDE_KEYS.hour, turns: HOUR / TURN },
];

function progressOf(campaign: Campaign): string {
  const { clock, inside } = campaign;
  const turns = Math.ceil((nextPlaceCheck(campaign) - clock) / TURN);
  const check = tableInside(campaign) ? `check in ${counted(turns, 'turn')}` : 'no encounter table';
  return `${briefMinutes(clock - (inside?.since ?? clock), Math.floor)} · ${check}`;
}

function Strip({ place }: { place: Place }): ReactNode {
  const progress = useCampaign(progressOf);
  const isHeld = useCampaign((campaign) => isWaiting(campaign) || campaign.scene.fight !== null);
  const [isEditing, setEditing] = useState(false);
  useKeys(Object.fromEntries(SPANS.map(({ key, turns }) => [key, () => act({ type: 'explore', turns })])));
  return (
    <section className={styles.strip} aria-label="Explore">
      <div className={styles.where} title={`Inside ${place.name}: ${progress}`}>
        <b dir="auto">Inside {place.name}</b>
        <Text size="small" tone="soft">
          {progress}
        </Text>
      </div>
      <Lamp />
      {SPANS.map(({ key, label, turns }) => (
        <Button
          key={key}
          size="small"
          variant={turns === 1 && !isHeld ? 'primary' : 'plain'}
          keyHint={key}
          repeats
          isDisabled={isHeld}
          onPress={() => act({ type: 'explore', turns })}
        >
          {label}
        </Button>
      ))}
      <IconButton
        size="small"
        icon={Settings2}
        label="Encounters and lighting"
        onPress={() => setEditing(true)}
      />
      <IconButton size="small" icon={DoorOpen} label="Come out" onPress={() => act({ type: 'comeOut' })} />
      {isEditing && (
        <Dialog title={`Inside ${place.name}`} size="small" verb="Done" onClose={() => setEditing(false)}>
          <InsideFields place={place} />
        </Dialog>
      )}
    </section>
  );
}

/** It stands over every screen, since a ruin is played with checks, traps and fights. */
export function ExploreStrip(): ReactNode {
  const place = useCampaign(placeInside);
  return place && <Strip place={place} />;
}
