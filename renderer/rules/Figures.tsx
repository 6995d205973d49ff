import { type ComponentProps, type ReactNode } from 'react';
import { figureIn, HAZARD_FIGURES, type HazardFigure } from '#shared/rules/hazards';
import { INSIDE_FIGURES } from '#shared/rules/inside';
import { fromUnits, toUnits, unitOf } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import { Grid, NumberField, Panel, Stack, Switch, TextField } from '../ui';
import { controlsOf } from '../widgets';
import { changeRules, controlsOfGroup } from './change';

function Section({ children, ...panel }: ComponentProps<typeof Panel>): ReactNode {
  return (
    <Panel {...panel}>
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
  const rules = useCampaign((campaign) => campaign.rules);
  const { units } = rules;
  const countries = useCampaign(({ library }) => library.countries);
  const { field } = controlsOf(rules, changeRules);
  const healing = controlsOfGroup(rules, 'healing');
  const figureField = (figure: HazardFigure): ReactNode => (
    <NumberField
      key={figure.id}
      label={figure.label}
      unit={figure.unit}
      value={figureIn(rules, figure)}
      onCommit={(value) => dispatch({ type: 'setFigure', id: figure.id, value })}
    />
  );
  return (
    <Stack>
      <Section
        title="Pace on foot"
        subtitle="How far they walk in a day. Everything else about a country is on the World screen."
      >
        {countries.map(({ id, name, footPace }) => (
          <NumberField
            key={id}
            decimal
            label={name}
            unit={unitOf(units)}
            value={Math.round(toUnits(footPace, units) * 10) / 10}
            onCommit={(distance) =>
              dispatch({
                type: 'editRecord',
                shelf: 'countries',
                id,
                changes: { footPace: fromUnits(distance, units) },
              })
            }
          />
        ))}
      </Section>
      <Section title="The day" subtitle="Hours of the clock">
        {HOURS.map(([of, label]) => (
          <NumberField key={of} {...controlsOfGroup(rules, 'day').field(of, label)} unit=":00" />
        ))}
      </Section>
      <Section title="Hazards">{HAZARD_FIGURES.map(figureField)}</Section>
      <Section title="Inside a place">{Object.values(INSIDE_FIGURES).map(figureField)}</Section>
      <Section title="Supplies">
        <NumberField {...field('forageHours', 'Foraging takes')} unit="hours" />
        <NumberField {...field('medicineLoad', 'Load of a dose of medicine')} decimal />
      </Section>
      <Section title="Rest and vigilance">
        <TextField
          {...healing.field('amount', 'Health from a long rest')}
          placeholder="Nothing"
          description="25%, 5 or 1d8"
        />
        <Switch {...healing.toggle('doubledInBed', 'Doubled by bed rest')} />
        <NumberField {...field('hidingMinutes', 'Hiding lasts')} unit="min" />
        <NumberField {...field('highAlertMinutes', 'High alert lasts')} unit="min" />
      </Section>
    </Stack>
  );
}
