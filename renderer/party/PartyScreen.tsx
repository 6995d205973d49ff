import {
  ArrowLeft,
  ArrowRight,
  ChevronLeft,
  FileSpreadsheet,
  Printer,
  Sparkles,
  Trash2,
  UserPlus,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Character } from '#shared/model';
import { blankProfile } from '#shared/rules/party';
import { alertnessOf } from '#shared/rules/perception';
import { currentEndurance, featuresOf } from '#shared/rules/rulesets';
import { PrintSheets } from '../journal';
import { currentCampaign, useCampaign } from '../store';
import {
  Button,
  dropRequest,
  EmptyState,
  goTo,
  Grid,
  MenuButton,
  newId,
  Notice,
  optionsOf,
  Screen,
  Select,
  Text,
  useFocus,
} from '../ui';
import { act, CharacterCard, type ScreenSpec } from '../widgets';
import { CharacterSheet } from './CharacterSheet';
import { ImportParty } from './ImportDialog';
import { QuickStartDialog } from './QuickStartDialog';

function addCharacter(): void {
  const { ruleset, party } = currentCampaign();
  const profile = blankProfile(ruleset, newId(), `Traveller ${party.length + 1}`);
  if (act({ type: 'addCharacters', profiles: [profile] })) goTo('party', { id: profile.id });
}

function AddCharacter({ variant }: { variant?: 'primary' }): ReactNode {
  return (
    <Button variant={variant} icon={UserPlus} adds onPress={addCharacter}>
      Add a character
    </Button>
  );
}

function WaysToAdd(): ReactNode {
  return (
    <>
      <AddCharacter variant="primary" />
      <Button icon={Sparkles} onPress={() => goTo('party', { what: 'quickStart' })}>
        Quick start…
      </Button>
      <Button icon={FileSpreadsheet} onPress={() => goTo('party', { what: 'import' })}>
        Import…
      </Button>
    </>
  );
}

function Member({ character, index }: { character: Character; index: number }): ReactNode {
  const isLast = useCampaign(({ party }) => index === party.length - 1);
  const { id, name, defence, willpower } = character;
  const moveTo = (to: number) => () => void act({ type: 'moveCharacter', id, to });
  const figures = useCampaign((campaign) => [
    `Defence ${defence}`,
    `Alertness ${alertnessOf(campaign, character)}`,
    featuresOf(campaign).willpower ? `Willpower ${willpower}` : `Endurance ${currentEndurance(character)}`,
  ]);
  return (
    <CharacterCard
      character={character}
      actions={
        <MenuButton
          hideLabel
          size="small"
          variant="quiet"
          label={`More for ${name}`}
          items={[
            { label: 'Move earlier', icon: ArrowLeft, isDisabled: index === 0, onAction: moveTo(index - 1) },
            {
              label: 'Move later',
              icon: ArrowRight,
              isDisabled: isLast,
              onAction: moveTo(index + 1),
            },
            {
              label: 'Remove from the party',
              icon: Trash2,
              isDanger: true,
              onAction: () => act({ type: 'removeCharacter', id }),
            },
          ]}
        />
      }
    >
      <Text tone="soft" size="small">
        {figures.join(' · ')}
      </Text>
    </CharacterCard>
  );
}

function Roster(): ReactNode {
  const party = useCampaign((campaign) => campaign.party);
  const hasRoute = useCampaign((campaign) => campaign.legs.length > 0);
  return (
    <Screen
      title="Party"
      actions={
        party.length > 0 && (
          <>
            <WaysToAdd />
            <PrintSheets />
          </>
        )
      }
    >
      {party.length === 0 && (
        <EmptyState icon={Users} title="Who is travelling?" actions={<WaysToAdd />}>
          Fill in a sheet, pick ready-made characters, or paste the party from a spreadsheet.
        </EmptyState>
      )}
      <Grid min={270}>
        {party.map((character, index) => (
          <Member key={character.id} character={character} index={index} />
        ))}
      </Grid>
      {party.length > 0 && !hasRoute && (
        <Notice
          title="Next, where are they going?"
          actions={<Button onPress={() => goTo('travel', { tab: 'route' })}>Lay out the route</Button>}
        />
      )}
    </Screen>
  );
}

function PartyScreen(): ReactNode {
  const party = useCampaign((campaign) => campaign.party);
  const { id } = useFocus();
  const character = party.find((member) => member.id === id);
  if (!character) return <Roster />;
  return (
    <Screen
      title="Sheet"
      actions={
        <>
          <Button variant="quiet" icon={ChevronLeft} onPress={() => goTo('party')}>
            Whole party
          </Button>
          <Select
            hideLabel
            label="Whose sheet"
            width={150}
            options={optionsOf(party)}
            value={character.id}
            onChange={(id) => goTo('party', { id })}
          />
          <AddCharacter />
          <Button
            variant="danger"
            icon={Trash2}
            onPress={() => act({ type: 'removeCharacter', id: character.id })}
          >
            Remove
          </Button>
        </>
      }
    >
      <CharacterSheet key={character.id} character={character} />
    </Screen>
  );
}

export const partyScreen: ScreenSpec = {
  label: 'Party',
  icon: Users,
  View: PartyScreen,
  records: { kind: 'Character', of: ({ party }) => party },
  dialogs: [
    { id: 'print', label: 'Print sheets…', icon: Printer },
    {
      id: 'quickStart',
      label: 'Add ready-made characters…',
      icon: Sparkles,
      words: 'quick start',
      content: <QuickStartDialog onClose={dropRequest} />,
    },
    {
      id: 'import',
      label: 'Import a party…',
      icon: FileSpreadsheet,
      words: 'characters spreadsheet',
      content: <ImportParty onClose={dropRequest} />,
    },
  ],
};
