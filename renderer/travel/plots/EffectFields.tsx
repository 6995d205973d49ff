import { Biohazard, Construction, Eye, Route, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, titled } from '#shared/core';
import {
  MOST_EFFECTS,
  OUTBREAK_STAGES,
  type OutbreakStage,
  type PlotEffect,
  plotEffectSchema,
} from '#shared/model';
import { useCampaign } from '../../store';
import { IconButton, MenuButton, optionsOf, Row, Select, Stack, useByName } from '../../ui';
import { controlsOf } from '../../widgets';
import { PlaceSelect } from '../../world';

/** An effect whose place, way or disease may still have to be chosen. */
export interface EffectDraft extends Pick<PlotEffect, 'kind'> {
  placeId?: string;
  wayId?: string;
  diseaseId?: string;
  stage?: OutbreakStage;
}

export function isComplete(effect: EffectDraft): boolean {
  return plotEffectSchema.safeParse(effect).success;
}

const EFFECT_LOOKS = {
  outbreak: { label: 'Start an outbreak', field: 'An outbreak starts in', icon: Biohazard },
  closeWay: { label: 'Close a way', field: 'This way closes', icon: Construction },
  openWay: { label: 'Open a way', field: 'This way opens', icon: Route },
  reveal: { label: 'Reveal a place', field: 'The players learn of', icon: Eye },
} satisfies Record<PlotEffect['kind'], object>;

const STAGES = OUTBREAK_STAGES.map((value) => ({ value, label: titled(value) }));

interface EffectsProps {
  effects: EffectDraft[];
  onChange: (effects: EffectDraft[]) => void;
}

export function AddEffect({ effects, onChange }: EffectsProps): ReactNode {
  const items = (Object.keys(EFFECT_LOOKS) as PlotEffect['kind'][]).map((kind) => ({
    ...EFFECT_LOOKS[kind],
    onAction: () => onChange([...effects, kind === 'outbreak' ? { kind, stage: 'brewing' } : { kind }]),
  }));
  return (
    <MenuButton
      label="Add an effect"
      variant="quiet"
      isDisabled={effects.length >= MOST_EFFECTS}
      items={items}
    />
  );
}

function WaySelect(select: { label: string; value?: string; onChange: (id: string) => void }): ReactNode {
  const places = useCampaign(({ world }) => world.places);
  const ways = useByName(useCampaign(({ world }) => world.ways));
  const options = ways.map(({ id, name, fromId, toId }) => ({
    value: id,
    label: `${name} (${byId(places, fromId)?.name} to ${byId(places, toId)?.name})`,
  }));
  return <Select {...select} value={select.value} options={options} />;
}

function Effect({
  effect,
  onChange,
}: {
  effect: EffectDraft;
  onChange: (effect: EffectDraft) => void;
}): ReactNode {
  const diseases = useByName(useCampaign(({ library }) => library.diseases));
  const { choice } = controlsOf(effect, (changes) => onChange({ ...effect, ...changes }));
  const { field } = EFFECT_LOOKS[effect.kind];
  if (effect.kind === 'closeWay' || effect.kind === 'openWay')
    return <WaySelect {...choice('wayId', field)} />;
  return (
    <>
      <PlaceSelect {...choice('placeId', field)} />
      {effect.kind === 'outbreak' && (
        <Row wrap={false}>
          <Select {...choice('diseaseId', 'Disease')} options={optionsOf(diseases)} />
          <Select {...choice('stage', 'Stage')} options={STAGES} />
        </Row>
      )}
    </>
  );
}

export function EffectFields({ effects, onChange }: EffectsProps): ReactNode {
  return effects.map((effect, index) => (
    <Row key={index} wrap={false} gap={1} align="end">
      <Stack gap={1} style={{ flex: 1, minWidth: 0 }}>
        <Effect effect={effect} onChange={(changed) => onChange(effects.with(index, changed))} />
      </Stack>
      <IconButton
        icon={X}
        label={`Do not ${EFFECT_LOOKS[effect.kind].label.toLowerCase()}`}
        onPress={() => onChange(effects.toSpliced(index, 1))}
      />
    </Row>
  ));
}
