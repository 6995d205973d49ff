import { Biohazard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import type { OutbreakStage } from '#shared/model';
import { outbreakFigures, reachableFrom, realmOf } from '#shared/rules/outbreaks';
import { useCampaign } from '../store';
import { Button, optionsOf, Segmented, Select, Text, useByName } from '../ui';
import { CommandDialog } from '../widgets';
import { STAGE_OPTIONS } from './looks';
import { courseInWords } from './words';

/** Without a `placeId`, it asks where. */
export function StartOutbreakDialog({
  placeId: given,
  onClose,
}: {
  placeId?: string;
  onClose: () => void;
}): ReactNode {
  const diseases = useByName(useCampaign(({ library }) => library.diseases));
  const places = useByName(useCampaign(({ world }) => world.places));
  const [placeId, setPlaceId] = useState(given);
  const [diseaseId, setDiseaseId] = useState(
    (diseases.find(({ contagious }) => contagious) ?? diseases[0])?.id,
  );
  const [stage, setStage] = useState<OutbreakStage>('brewing');
  const next = useCampaign((campaign) => (placeId ? reachableFrom(realmOf(campaign), placeId) : undefined));
  const lacking = placeId ? 'Write a disease on the Ailments screen first.' : 'Choose the place.';
  return (
    <CommandDialog
      title={given ? `Start an outbreak in ${byId(places, given)?.name}` : 'Start an outbreak'}
      size="small"
      verb="Start"
      cancel="Cancel"
      command={placeId && diseaseId ? { type: 'startOutbreak', placeId, diseaseId, stage } : lacking}
      onClose={onClose}
    >
      {!given && (
        <Select label="Where" autoFocus options={optionsOf(places)} value={placeId} onChange={setPlaceId} />
      )}
      <Select
        label="Disease"
        autoFocus={Boolean(given)}
        options={optionsOf(diseases)}
        value={diseaseId}
        onChange={setDiseaseId}
      />
      <Segmented label="Stage" options={STAGE_OPTIONS} value={stage} onChange={setStage} />
      <Text as="p" size="small" tone="soft">
        {courseInWords(outbreakFigures(byId(diseases, diseaseId ?? null)), stage, next)}
      </Text>
    </CommandDialog>
  );
}

export function StartOutbreakButton({ placeId }: { placeId?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant={placeId ? 'quiet' : undefined}
        icon={Biohazard}
        onPress={() => setOpen(true)}
      >
        Start an outbreak…
      </Button>
      {isOpen && <StartOutbreakDialog placeId={placeId} onClose={() => setOpen(false)} />}
    </>
  );
}
