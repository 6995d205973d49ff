import type { ReactNode } from 'react';
import { DAY, formatSpan } from '#shared/core';
import { type Country, type Figures, TEMPERATURES } from '#shared/model';
import { needsQuietShare } from '#shared/rules/places';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import {
  Checkbox,
  type CommitResult,
  DiceField,
  Disclosure,
  Grid,
  LinkButton,
  NumberField,
  type Option,
  optionsOf,
  Select,
  Stack,
  Text,
} from '../ui';
import { controlsOf, sayRefusal } from './controls';
import { dangerName } from './looks';

const DANGERS = [0, 1, 2, 3, 4, 5, 6].map((value) => ({
  value,
  label: value === 0 ? dangerName(value) : `${dangerName(value)}: ${value} a day`,
  description: value === 0 ? 'No encounter checks' : `An encounter check every ${formatSpan(DAY / value)}`,
}));
const TEMPERATURE_OPTIONS = TEMPERATURES.map((value) => ({
  value,
  label: value === 'mild' ? 'As the weather has it' : `Always ${TEMPERATURE_NAMES[value].toLowerCase()}`,
}));

type Ticked = 'dry' | 'barren' | 'hotNights';

interface FigureFieldsProps {
  country: Country;
  /** For a way. Each of these says that it is the way's own, and can go back to the country's. */
  own?: Partial<Figures>;
  onChange: (changes: Partial<Figures>) => CommitResult;
}

/** Edits what a country is like, or one way through it. */
export function FigureFields({ country, own = {}, onChange }: FigureFieldsProps): ReactNode {
  const figures: Figures = { ...country, ...own };
  const library = useCampaign((campaign) => campaign.library);
  const { field, choice, toggle } = controlsOf(figures, onChange);
  const tables = optionsOf(library.tables);

  function marked(key: keyof Figures, usual: string | undefined, control: ReactNode): ReactNode {
    return (
      <Stack gap={0}>
        {control}
        {key in own && (
          <Text size="small" tone="accent">
            Changed for this way.{' '}
            <LinkButton onPress={() => sayRefusal(onChange({ [key]: country[key] }))}>
              Back to “{usual}”
            </LinkButton>
          </Text>
        )}
      </Stack>
    );
  }

  function select<Key extends Exclude<keyof Figures, Ticked>>(
    key: Key,
    label: string,
    options: Option<Figures[Key]>[],
  ): ReactNode {
    const usual = options.find(({ value }) => value === country[key])?.label;
    return marked(key, usual, <Select {...choice(key, label)} options={options} />);
  }

  function tick(key: Ticked, label: string, description: string): ReactNode {
    const usual = country[key] ? label : `Not ${label.toLowerCase()}`;
    return marked(key, usual, <Checkbox {...toggle(key, label)} description={description} />);
  }

  function finds(key: 'forageFood' | 'forageWater', label: string): ReactNode {
    return marked(
      key,
      country[key] || 'none',
      <DiceField {...field(key, label)} allowsEmpty placeholder="None" />,
    );
  }

  return (
    <>
      <Grid min={170} fit gap={2} align="start">
        {select('checksPerDay', 'Encounter checks', DANGERS)}
        {select('dayTableId', 'Day table', [{ value: null, label: 'None' }, ...tables])}
        {select('nightTableId', 'Night table', [{ value: null, label: 'Same as by day' }, ...tables])}
        {needsQuietShare(library, figures) &&
          marked(
            'quietShare',
            `${country.quietShare}%`,
            <NumberField
              {...field('quietShare', 'No encounter on')}
              unit="%"
              description="Every row of the table is an encounter, so this share of checks finds nothing instead."
            />,
          )}
        {select('climateId', 'Climate', [
          { value: null, label: 'No weather' },
          ...optionsOf(library.climates),
        ])}
        {select('temperature', 'Temperature', TEMPERATURE_OPTIONS)}
        {tick('hotNights', 'Hot by night', 'In hot weather, dusk brings no relief.')}
        {tick('dry', 'Dry', 'People and animals drink carried water.')}
        {tick('barren', 'Barren', 'Each animal eats a ration a day, and foragers find only one.')}
      </Grid>
      <Disclosure title="Foraging" summary={`DC ${figures.forageDc}`}>
        <Grid min={170} fit gap={2} align="start">
          {marked('forageDc', `${country.forageDc}`, <NumberField {...field('forageDc', 'Foraging DC')} />)}
          {!figures.barren && finds('forageFood', 'Rations foraged')}
          {figures.dry && finds('forageWater', 'Water foraged')}
        </Grid>
      </Disclosure>
    </>
  );
}
