import type { ReactNode } from 'react';
import { signed, titled } from '#shared/core';
import { type Character, ROLES } from '#shared/model';
import { modifiersOf, skillName, totalOf } from '#shared/rules/checks';
import { CLOTHING } from '#shared/rules/gear';
import { usualAlertness } from '#shared/rules/perception';
import { formatCoins } from '#shared/rules/supplies';
import { CardLink } from '../people';
import { dispatch, useCampaign, viewGroup } from '../store';
import { OwnClothing, OwnGear } from '../things';
import { Grid, LinkButton, goTo, NumberField, Panel, Row, Select, Stack, Switch, TextField } from '../ui';
import { AilmentBadges, AttackFields, controlsOf, ExhaustionPips, NoteField, SenseFields } from '../widgets';
import { Bonuses } from './Bonuses';
import { GameFields } from './GameFields';
import { type SheetEditing, useSheet } from './useSheet';

const SWITCHES = [
  ['rollsOwnDice', 'Rolls their own dice'],
  ['absent', 'Absent tonight'],
] as const;

function Vitals({ character, typed, edit }: SheetEditing): ReactNode {
  const perception = useCampaign((campaign) => skillName(campaign, 'perception'));
  const usual = useCampaign((campaign) => usualAlertness(campaign, { ...typed, alertness: null }));
  const usualWage = useCampaign(({ rules }) => rules.prices.wage);
  const { id, alertness, exhaustion } = character;
  const { field, choice, toggle } = controlsOf(character, edit);
  return (
    <Panel aria-label="Vitals">
      <Row wrap={false} align="start">
        <TextField {...field('name', 'Name')} hideLabel variant="title" />
        <CardLink characterId={id} />
        <Select
          {...choice('role', 'Role')}
          hideLabel
          width={110}
          options={ROLES.map((value) => ({ value, label: titled(value) }))}
        />
      </Row>
      <Grid min={100} fit align="start">
        <NumberField {...field('maxHealth', 'Full health')} />
        <NumberField {...field('health', 'Health now')} />
        <NumberField {...field('defence', 'Defence')} />
        <NumberField
          allowsEmpty
          {...field('alertness', 'Alertness')}
          placeholder={String(usual)}
          description={alertness === null ? `10 + ${perception}` : `Clear it to use 10 + ${perception}`}
        />
        {character.role === 'hireling' && (
          <NumberField
            label="Wage a day"
            decimal
            allowsEmpty
            placeholder={String(usualWage)}
            description={character.owed > 0 && `Is owed ${formatCoins(character.owed)}`}
            value={character.wage}
            onCommit={(wage) => dispatch({ type: 'setWages', id, changes: { wage } })}
          />
        )}
      </Grid>
      <Row gap={4} style={{ rowGap: 4 }}>
        {SWITCHES.map(([key, label]) => (
          <Switch key={key} {...toggle(key, label)} />
        ))}
        {CLOTHING.map((use) => (
          <OwnClothing key={use} character={character} use={use} />
        ))}
      </Row>
      <Row>
        <ExhaustionPips levels={exhaustion} size={16} />
        <AilmentBadges being={character} />
        <LinkButton
          onPress={() => {
            viewGroup(character.groupId);
            goTo('ailments', { id });
          }}
        >
          See their ailments
        </LinkButton>
      </Row>
    </Panel>
  );
}

export function CharacterSheet({ character }: { character: Character }): ReactNode {
  const editing = useSheet(character);
  const { attacks, senses, notes } = character;
  const { typed, edit } = editing;
  const totals = useCampaign((campaign) =>
    attacks.map((attack) => signed(totalOf(modifiersOf(campaign, typed, { kind: 'attack', attack })))),
  );
  return (
    <Grid min={560} fit align="start">
      <Stack>
        <Vitals {...editing} />
        <GameFields {...editing} />
      </Stack>
      <Stack>
        <Panel title="Attacks">
          <AttackFields
            attacks={attacks}
            totals={totals}
            onEdit={(edit) => dispatch({ type: 'editAttacks', id: character.id, edit })}
          />
        </Panel>
        <OwnGear character={character} />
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
