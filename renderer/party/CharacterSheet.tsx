import type { ReactNode } from 'react';
import { signed, titled } from '#shared/core';
import { type Character, ROLES } from '#shared/model';
import { modifiersOf, skillName, totalOf } from '#shared/rules/checks';
import { usualAlertness } from '#shared/rules/perception';
import { useCampaign } from '../store';
import { Grid, LinkButton, goTo, NumberField, Panel, Row, Select, Stack, Switch, TextField } from '../ui';
import { AilmentBadges, AttackFields, ExhaustionPips, NoteField, SenseFields } from '../widgets';
import { Bonuses } from './Bonuses';
import { ProficiencyFields } from './ProficiencyFields';
import { type SheetEditing, useSheet } from './useSheet';
import { WillpowerFields } from './WillpowerFields';

const SWITCHES = [
  ['rollsOwnDice', 'Rolls their own dice'],
  ['coldGear', 'Cold gear'],
  ['heatGear', 'Heat gear'],
  ['staysBehind', 'Stays behind'],
] as const;

function Vitals({ character, typed, edit }: SheetEditing): ReactNode {
  const campaign = useCampaign();
  const perception = skillName(campaign, 'perception');
  const { id, name, role, health, maxHealth, defence, alertness, exhaustion } = character;
  return (
    <Panel aria-label="Vitals">
      <Row wrap={false} align="start">
        <TextField hideLabel variant="title" label="Name" value={name} onCommit={(name) => edit({ name })} />
        <Select
          hideLabel
          label="Role"
          width={110}
          options={ROLES.map((value) => ({ value, label: titled(value) }))}
          value={role}
          onChange={(role) => edit({ role })}
        />
      </Row>
      <Grid min={100} fit align="start">
        <NumberField label="Full health" value={maxHealth} onCommit={(maxHealth) => edit({ maxHealth })} />
        <NumberField label="Health now" value={health} onCommit={(health) => edit({ health })} />
        <NumberField label="Defence" value={defence} onCommit={(defence) => edit({ defence })} />
        <NumberField
          allowsEmpty
          label="Alertness"
          placeholder={String(usualAlertness(campaign, { ...typed, alertness: null }))}
          description={alertness === null ? `10 + ${perception}` : `Empty it to follow ${perception}`}
          value={alertness}
          onCommit={(alertness) => edit({ alertness })}
        />
      </Grid>
      <Row gap={4} style={{ rowGap: 4 }}>
        {SWITCHES.map(([key, label]) => (
          <Switch
            key={key}
            label={label}
            isSelected={character[key]}
            onChange={(isOn) => edit({ [key]: isOn })}
          />
        ))}
      </Row>
      <Row>
        <ExhaustionPips levels={exhaustion} size={16} />
        <AilmentBadges being={character} />
        <LinkButton onPress={() => goTo('ailments', { id })}>See their ailments</LinkButton>
      </Row>
    </Panel>
  );
}

export function CharacterSheet({ character }: { character: Character }): ReactNode {
  const campaign = useCampaign();
  const editing = useSheet(character);
  const { sheet, attacks, senses, notes } = character;
  const { typed, edit } = editing;
  return (
    <Grid min={560} fit align="start">
      <Stack>
        <Vitals {...editing} />
        {sheet.ruleset === 'proficiency' ? (
          <ProficiencyFields {...editing} sheet={sheet} />
        ) : (
          <WillpowerFields {...editing} sheet={sheet} />
        )}
      </Stack>
      <Stack>
        <Panel title="Attacks">
          <AttackFields
            value={attacks}
            onChange={(attacks) => edit({ attacks })}
            totalOf={(attack) => signed(totalOf(modifiersOf(campaign, typed, { kind: 'attack', attack })))}
          />
        </Panel>
        <Panel title="Senses">
          <SenseFields value={senses} onChange={(senses) => edit({ senses })} />
        </Panel>
        <Bonuses {...editing} />
        <Panel title="GM’s notes">
          <NoteField
            label={`Notes on ${character.name}`}
            value={notes}
            onCommit={(notes) => edit({ notes })}
          />
        </Panel>
      </Stack>
    </Grid>
  );
}
