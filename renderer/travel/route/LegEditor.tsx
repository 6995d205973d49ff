import type { ReactNode } from 'react';
import { byId, DAY, formatSpan } from '#shared/core';
import { type Leg, type Library, TEMPERATURES, type Transport } from '#shared/model';
import type { WayChanges } from '#shared/play';
import { blankTransport, needsQuietShare, paceOn, withDayTable, withNightTable } from '#shared/rules/travel';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { dispatch, useCampaign } from '../../store';
import {
  Checkbox,
  Eyebrow,
  Grid,
  NumberField,
  optionsOf,
  Row,
  Select,
  Stack,
  Switch,
  Text,
  TextField,
  type CommitResult,
} from '../../ui';
import { controlsOf } from '../../widgets';
import { dangerName, optionsFrom } from '../words';
import { DistanceField } from './DistanceField';
import { PlaceFields } from './PlaceFields';
import styles from './Route.module.css';

const DANGERS = [0, 1, 2, 3, 4, 5, 6].map((value) => ({
  value,
  label: value === 0 ? dangerName(value) : `${dangerName(value)}: ${value} a day`,
  description: value === 0 ? 'No encounter checks' : `An encounter check every ${formatSpan(DAY / value)}`,
}));
const TEMPERATURE_OPTIONS = optionsFrom(TEMPERATURES, (key) =>
  key === 'mild' ? 'As the weather has it' : `Always ${TEMPERATURE_NAMES[key].toLowerCase()}`,
);

interface PartProps {
  leg: Leg;
  library: Library;
  set: (changes: WayChanges) => CommitResult;
}

function Encounters({ leg, library, set }: PartProps): ReactNode {
  const { field, choice } = controlsOf(leg, set);
  const tables = optionsOf(library.tables);
  return (
    <>
      <Grid min={170} fit gap={2}>
        <Select {...choice('checksPerDay', 'Danger')} options={DANGERS} />
        <Select
          label="Day table"
          options={[{ value: null, label: 'None' }, ...tables]}
          value={leg.dayTableId}
          onChange={(id) => set(withDayTable(library, leg, leg, id))}
        />
        <Select
          label="Night table"
          options={[{ value: null, label: 'Same as by day' }, ...tables]}
          value={leg.nightTableId}
          onChange={(id) => set(withNightTable(library, leg, id))}
        />
      </Grid>
      {needsQuietShare(library, leg) && (
        <Row align="end" wrap={false}>
          <NumberField {...field('quietShare', 'Quiet share')} unit="%" />
          <Text size="small" tone="faint">
            The table has no “no encounter” rows, so this share of checks is quiet before it is rolled.
          </Text>
        </Row>
      )}
    </>
  );
}

function TransportFields({ transport, set }: Pick<PartProps, 'set'> & { transport: Transport }): ReactNode {
  const change = (changes: Partial<Transport>): CommitResult =>
    set({ transport: { ...transport, ...changes } });
  const { field, toggle } = controlsOf(transport, change);
  return (
    <>
      <Row align="start">
        <TextField {...field('name', 'Travelling by')} />
        <DistanceField {...field('pace', 'Its pace a day')} />
        <NumberField {...field('fare', 'Fare for all')} decimal />
      </Row>
      <Row gap={4}>
        <Checkbox {...toggle('feeds', 'Feeds its passengers')} />
        <Checkbox {...toggle('shelters', 'Keeps out heat and cold')} />
      </Row>
    </>
  );
}

export function LegEditor({ leg, index }: { leg: Leg; index: number }): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const usualPace = useCampaign((campaign) => paceOn(campaign, { ...leg, pace: null }, null));
  const way = useCampaign(({ world }) => byId(world.ways, leg.wayId));
  if (!way) return null;
  const set = (changes: WayChanges): CommitResult => dispatch({ type: 'editWay', id: way.id, changes });
  const { field, choice, toggle } = controlsOf(leg, set);
  return (
    <Stack gap={3} className={styles.editor}>
      <Row align="start">
        <TextField {...field('name', 'Leg name')} />
        <TextField
          label="Leads to"
          value={leg.to.name}
          onCommit={(name) => dispatch({ type: 'editPlace', id: leg.to.id, changes: { name } })}
        />
        <DistanceField {...field('miles', 'Distance')} />
        <DistanceField
          {...field('pace', 'Pace a day')}
          usual={usualPace}
          onEmpty={() => set({ pace: null })}
        />
      </Row>
      <Grid min={170} fit gap={2}>
        <Select
          label="Country"
          options={optionsOf(library.countries)}
          value={way.countryId}
          onChange={(countryId) => set({ countryId })}
        />
        <Select
          {...choice('climateId', 'Climate')}
          options={[{ value: null, label: 'No weather' }, ...optionsOf(library.climates)]}
        />
        <Select {...choice('temperature', 'Temperature')} options={TEMPERATURE_OPTIONS} />
      </Grid>
      <Encounters leg={leg} library={library} set={set} />
      <Grid min={170} fit gap={2} align="start">
        <Checkbox {...toggle('dry', 'Dry')} description="Everyone drinks carried water." />
        <Checkbox {...toggle('barren', 'Barren')} description="Each animal eats a ration a day." />
      </Grid>
      <Switch
        label="Safe transport"
        description="A patrolled road, coach, caravan or ship: no encounter checks."
        isSelected={leg.transport !== null}
        onChange={(isOn) => set({ transport: isOn ? blankTransport(leg.terrain) : null })}
      />
      {leg.transport && <TransportFields transport={leg.transport} set={set} />}
      <div className={styles.divider}>
        <Eyebrow>At {leg.to.name}</Eyebrow>
      </div>
      <PlaceFields index={index + 1} />
    </Stack>
  );
}
