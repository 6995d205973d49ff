import type { ReactNode } from 'react';
import { counted, listed } from '#shared/core';
import { type Activity, type Character, HAZARD_IDS } from '#shared/model';
import { type Complaint, complaintsOf } from '#shared/views/patients';
import { useCampaign } from '../store';
import { Button, goTo, Notice, request, Row, Stack, Text } from '../ui';
import { NobodyYet } from '../widgets';
import { DIALOGS } from './dialogs';
import { DiceAndGear } from './DiceAndGear';
import { PatientCard } from './PatientCard';
import { TimeBar } from './TimeBar';

const ACTIVITIES: Record<Activity, string> = {
  travel: 'travels on',
  rest: 'stays in camp',
  shelter: 'stays in shelter',
  wait: 'stays where it is',
};

/** Those who ail come first and the dead last; otherwise the party keeps its order. */
function rankOf({ character, complaints }: { character: Character; complaints: Complaint[] }): number {
  if (character.death) return 2;
  return complaints.length + character.afflictions.length > 0 || character.health === 0 ? 0 : 1;
}

export function Patients(): ReactNode {
  const offered = useCampaign((campaign) => DIALOGS.map(({ isOffered }) => isOffered?.(campaign) ?? true));
  const { hazards, medicine, activity, cases } = useCampaign((campaign) => ({
    hazards: campaign.rules.hazards,
    medicine: campaign.supplies.medicine,
    activity: campaign.activity,
    cases: campaign.party
      .map((character) => ({ character, complaints: complaintsOf(campaign, character) }))
      .sort((a, b) => rankOf(a) - rankOf(b)),
  }));
  if (cases.length === 0) {
    return (
      <NobodyYet title="Nobody to fall ill yet">
        Add characters, and this screen follows their diseases, hunger, thirst, heat, cold and poisons on the
        campaign’s clock.
      </NobodyYet>
    );
  }
  const switchedOff = HAZARD_IDS.filter((hazard) => !hazards[hazard]);

  return (
    <Stack gap={2}>
      <Row gap={1} role="group" aria-label="Harm or heal">
        {DIALOGS.map(({ id, label, icon }, index) => (
          <Button key={id} size="small" icon={icon} isDisabled={!offered[index]} onPress={() => request(id)}>
            {label}
          </Button>
        ))}
      </Row>
      <TimeBar />
      {switchedOff.length > 0 && (
        <Notice
          actions={
            <Button size="small" onPress={() => goTo('rules')}>
              Rules
            </Button>
          }
        >
          Switched off: {listed(switchedOff)}.
        </Notice>
      )}
      {cases.map((each) => (
        <PatientCard key={each.character.id} {...each} />
      ))}
      <Text tone="faint" size="small">
        {counted(medicine, 'dose')} of medicine in the packs. The times for heat and cold assume that the
        weather lasts and the party {ACTIVITIES[activity]}.
      </Text>
      <DiceAndGear />
    </Stack>
  );
}
