import type { ReactNode } from 'react';
import { HAZARD_FIGURES, type Rules, TERRAINS } from '#shared/model';
import { SWITCHED_HAZARDS } from '#shared/rules/hazards';
import { fromUnits, toUnits } from '#shared/world';
import { useCampaign } from '../store';
import { DiceField, Grid, NumberField, Panel, Stack } from '../ui';
import { TERRAIN_LOOKS } from '../widgets';
import { commitRules } from './change';

type Group = keyof typeof HAZARD_FIGURES | 'day' | 'forage' | 'prices';
type NumberKey<Record> = { [Key in keyof Record]: Record[Key] extends number ? Key : never }[keyof Record];

interface Caption {
  label: string;
  unit?: string;
  decimal?: boolean;
}

function Figure({ of, ...caption }: Caption & { of: NumberKey<Rules> }): ReactNode {
  return (
    <NumberField
      {...caption}
      value={useCampaign().rules[of]}
      onCommit={(value) => commitRules({ [of]: value })}
    />
  );
}

function GroupFigure<Name extends Group>({
  group,
  of,
  ...caption
}: Caption & { group: Name; of: NumberKey<Rules[Name]> }): ReactNode {
  const figures = useCampaign().rules[group];
  return (
    <NumberField
      {...caption}
      value={Number(figures[of])}
      onCommit={(value) => commitRules({ [group]: { ...figures, [of]: value } })}
    />
  );
}

function Section({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel title={title} subtitle={subtitle}>
      <Grid min={140} align="start">
        {children}
      </Grid>
    </Panel>
  );
}

const HOURS = [
  ['dawn', 'Dawn'],
  ['setOut', 'Set out'],
  ['halt', 'Halt'],
  ['meal', 'Evening meal'],
  ['dusk', 'Dusk'],
  ['sleep', 'Sleep'],
] as const;

/** The figures in Waybook's own defaults. */
export function Figures(): ReactNode {
  const { pace, units, forage } = useCampaign().rules;
  return (
    <Stack>
      <Section title="Pace on foot" subtitle="For one day’s march">
        {TERRAINS.map((terrain) => (
          <NumberField
            key={terrain}
            decimal
            label={TERRAIN_LOOKS[terrain].label}
            unit={units === 'miles' ? 'mi' : 'km'}
            value={Math.round(toUnits(pace[terrain], units) * 10) / 10}
            onCommit={(distance) => commitRules({ pace: { ...pace, [terrain]: fromUnits(distance, units) } })}
          />
        ))}
      </Section>
      <Section title="The day" subtitle="Hours of the clock">
        {HOURS.map(([of, label]) => (
          <GroupFigure key={of} group="day" of={of} label={label} unit=":00" />
        ))}
      </Section>
      <Section title="Hazards">
        {SWITCHED_HAZARDS.flatMap(({ id, figures }) =>
          Object.entries(figures).map(([of, { label, unit }]) => (
            <GroupFigure key={label} group={id as Group} of={of as never} label={label} unit={unit} />
          )),
        )}
      </Section>
      <Section title="Supplies">
        <GroupFigure group="forage" of="dc" label="Foraging DC" />
        <DiceField
          label="Rations foraged"
          value={forage.finds}
          onCommit={(finds) => commitRules({ forage: { ...forage, finds } })}
        />
        <GroupFigure group="forage" of="hours" label="Foraging takes" unit="hours" />
        <GroupFigure group="prices" of="ration" label="Price of a ration" decimal />
        <GroupFigure group="prices" of="medicine" label="Price of a dose" decimal />
        <Figure of="medicineLoad" label="Load of a dose" decimal />
      </Section>
      <Section title="Rest and vigilance">
        <Figure of="healthPerLongRest" label="Health from a long rest" />
        <Figure of="hidingMinutes" label="Hiding lasts" unit="min" />
        <Figure of="highAlertMinutes" label="High alert lasts" unit="min" />
      </Section>
    </Stack>
  );
}
