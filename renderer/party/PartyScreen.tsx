import {
  Armchair,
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
import { Fragment, type ReactNode } from 'react';
import type { Character } from '#shared/model';
import { blankProfile } from '#shared/rules/party';
import { alertnessOf } from '#shared/rules/perception';
import { currentEndurance, featuresOf } from '#shared/rules/rulesets';
import { groupsAtAGlance } from '#shared/views/groups';
import { everyoneIn } from '#shared/world';
import { GroupBar, SPLIT_DIALOG } from '../groups';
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
  request,
  Row,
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
  const campaign = currentCampaign();
  const profile = blankProfile(campaign.ruleset, newId(), `Traveller ${everyoneIn(campaign).length + 1}`);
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

interface MemberProps {
  character: Character;
  /** The places in the whole party of those before and after them in their group. */
  earlier: number | undefined;
  later: number | undefined;
}

function Member({ character, earlier, later }: MemberProps): ReactNode {
  const { id, name, defence, willpower, absent } = character;
  const moveTo =
    (to = 0) =>
    () =>
      void act({ type: 'moveCharacter', id, to });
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
            {
              label: 'Move earlier',
              icon: ArrowLeft,
              isDisabled: earlier === undefined,
              onAction: moveTo(earlier),
            },
            {
              label: 'Move later',
              icon: ArrowRight,
              isDisabled: later === undefined,
              onAction: moveTo(later),
            },
            {
              label: absent ? 'Back at the table' : 'Absent tonight',
              description: absent ? undefined : 'Travels along, but sits out of prompts and fights',
              icon: Armchair,
              onAction: () => act({ type: 'editCharacter', id, changes: { absent: !absent } }),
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

function Members({ groupId }: { groupId: string }): ReactNode {
  const party = useCampaign(everyoneIn);
  const seated = [...party.entries()].filter(([, character]) => character.groupId === groupId);
  return (
    <Grid min={270}>
      {seated.map(([, character], index) => (
        <Member
          key={character.id}
          character={character}
          earlier={seated[index - 1]?.[0]}
          later={seated[index + 1]?.[0]}
        />
      ))}
    </Grid>
  );
}

function Roster(): ReactNode {
  const party = useCampaign(everyoneIn);
  const groups = useCampaign(groupsAtAGlance);
  const canSplit = useCampaign((campaign) => SPLIT_DIALOG.isOffered?.(campaign));
  const hasWorld = useCampaign(({ world }) => world.ways.length > 0 || world.map !== null);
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
      {groups.map((group) => (
        <Fragment key={group.id}>
          {groups.length > 1 && <GroupBar group={group} />}
          <Members groupId={group.id} />
          {group.isInView && canSplit && (
            <Row>
              <Button size="small" icon={SPLIT_DIALOG.icon} onPress={() => request(SPLIT_DIALOG.id)}>
                {SPLIT_DIALOG.label}
              </Button>
            </Row>
          )}
        </Fragment>
      ))}
      {party.length > 0 && !hasRoute && (
        <Notice
          title="Next, where are they going?"
          actions={
            <Button onPress={() => goTo('travel', hasWorld ? { what: 'goTo' } : { tab: 'route' })}>
              {hasWorld ? 'Go to…' : 'Lay out the route'}
            </Button>
          }
        />
      )}
    </Screen>
  );
}

function PartyScreen(): ReactNode {
  const party = useCampaign(everyoneIn);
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
  records: { kind: 'Character', of: everyoneIn },
  dialogs: [
    // The palette has it from the Travel screen.
    { ...SPLIT_DIALOG, isOffered: () => false },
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
