import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being, Disease } from '#shared/model';
import { barToCatching } from '#shared/rules/hazards';
import { isCharacter } from '#shared/rules/party';
import { BARS_TO_CATCHING } from '#shared/wording';
import { useCampaign } from '../../store';
import { Notice, Segmented, Select, Text } from '../../ui';
import { summariseDisease } from '../words';
import { useFormState } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { useRealRoll } from './useRealRoll';

const WAYS = [
  { value: 'save', label: 'With a save' },
  { value: 'outright', label: 'No save' },
  { value: 'purpose', label: 'On purpose' },
] as const;
type Way = (typeof WAYS)[number]['value'];

function Unaffected({ chosen, disease, way }: { chosen: Being[]; disease: Disease; way: Way }): ReactNode {
  const notes = useCampaign((campaign) =>
    chosen.filter(isCharacter).flatMap((character) => {
      const bar = barToCatching(campaign, character, disease, way === 'purpose');
      return bar ? [`${character.name} ${BARS_TO_CATCHING[bar][0]} it.`] : [];
    }),
  );
  return notes.length > 0 && <Notice>{notes.join(' ')}</Notice>;
}

export function DiseaseDialog(props: DialogProps): ReactNode {
  const diseases = useCampaign(({ library }) => library.diseases);
  const about = [props.who, props.recordId];
  const [id, setId] = useFormState('disease', props.recordId ?? diseases[0]?.id ?? null, about);
  const [chosenWay, setWay] = useFormState<Way | undefined>('way of catching it', undefined, about);
  const disease = byId(diseases, id);
  const way = chosenWay ?? (disease?.resistible === false ? 'outright' : 'save');
  const [days, daysBox] = useRealRoll(
    'Days of incubation',
    props.who,
    way === 'save' ? '' : disease?.incubation,
  );
  const how = { save: way === 'save', onPurpose: way === 'purpose', days };

  return (
    <PatientsDialog
      {...props}
      title="Expose to a disease"
      verb="Expose"
      charactersOnly
      commandFor={(who) =>
        disease
          ? { type: 'exposeToDisease', who, diseaseId: disease.id, ...how }
          : 'The library has no diseases. Add one on the Diseases tab.'
      }
    >
      {(chosen) => (
        <>
          <Select
            label="Disease"
            options={diseases.map((each) => ({
              value: each.id,
              label: each.name,
              description: summariseDisease(each),
            }))}
            value={id}
            onChange={setId}
            description={disease && summariseDisease(disease)}
          />
          <Segmented label="How" options={WAYS} value={way} onChange={setWay} />
          {way === 'purpose' && (
            <Text tone="soft" size="small">
              They catch it without a save, as someone might to gain a survivor’s immunity.
            </Text>
          )}
          {daysBox}
          {disease && <Unaffected chosen={chosen} disease={disease} way={way} />}
        </>
      )}
    </PatientsDialog>
  );
}
