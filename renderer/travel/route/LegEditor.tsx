import type { ReactNode } from 'react';
import { DAY, formatSpan } from '#shared/core';
import { type Leg, TEMPERATURES, TERRAINS, type Transport } from '#shared/model';
import { needsQuietShare, paceOn, withDayTable, withNightTable, withTerrain } from '#shared/rules/travel';
import { currentPlace } from '#shared/world';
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
import { TERRAIN_LOOKS, TEMPERATURE_NAMES } from '../../widgets';
import { dangerName, optionsFrom } from '../words';
import { DistanceField } from './DistanceField';
import { PlaceFields } from './PlaceFields';
import styles from './Route.module.css';

const DANGERS = [0, 1, 2, 3, 4, 5, 6].map((value) => ({
  value,
  label: value === 0 ? dangerName(value) : `${dangerName(value)}: ${value} a day`,
  description: value === 0 ? 'No encounter checks' : `An encounter check every ${formatSpan(DAY / value)}`,
}));
const TERRAIN_OPTIONS = TERRAINS.map((value) => ({ value, ...TERRAIN_LOOKS[value] }));
const TEMPERATURE_OPTIONS = optionsFrom(TEMPERATURES, (key) =>
  key === 'mild' ? 'As the weather has it' : `Always ${TEMPERATURE_NAMES[key].toLowerCase()}`,
);

interface PartProps {
  leg: Leg;
  set: (changes: Partial<Leg>) => CommitResult;
}

function Encounters({ leg, set }: PartProps): ReactNode {
  const { library } = useCampaign();
  const tables = optionsOf(library.tables);
  return (
    <>
      <Grid min={170} fit gap={2}>
        <Select
          label="Danger"
          options={DANGERS}
          value={leg.checksPerDay}
          onChange={(checksPerDay) => set({ checksPerDay })}
        />
        <Select
          label="Day table"
          options={[{ value: null, label: 'None' }, ...tables]}
          value={leg.dayTableId}
          onChange={(id) => set(withDayTable(library, leg, id))}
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
          <NumberField
            label="Quiet share"
            unit="%"
            value={leg.quietShare}
            onCommit={(quietShare) => set({ quietShare })}
          />
          <Text size="small" tone="faint">
            The table has no “no encounter” rows, so this share of checks is quiet before it is rolled.
          </Text>
        </Row>
      )}
    </>
  );
}

function SafeTransport({ leg, set }: PartProps): ReactNode {
  const { transport } = leg;
  const offered: Transport = {
    name: leg.terrain === 'water' ? 'Armed ship' : 'Guarded caravan',
    pace: 30,
    fare: 0,
    feeds: true,
    shelters: leg.terrain === 'water',
  };
  const change = (changes: Partial<Transport>): CommitResult =>
    set({ transport: { ...(transport ?? offered), ...changes } });
  return (
    <>
      <Switch
        label="Safe transport"
        description="A patrolled road, coach, caravan or ship: no encounter checks."
        isSelected={transport !== null}
        onChange={(isOn) => set({ transport: isOn ? offered : null })}
      />
      {transport && (
        <>
          <Row align="start">
            <TextField label="Travelling by" value={transport.name} onCommit={(name) => change({ name })} />
            <DistanceField
              label="Its pace a day"
              miles={transport.pace}
              onCommit={(pace) => change({ pace: pace ?? transport.pace })}
            />
            <NumberField
              label="Fare for all"
              decimal
              value={transport.fare}
              onCommit={(fare) => change({ fare })}
            />
          </Row>
          <Row gap={4}>
            <Checkbox
              label="Feeds its passengers"
              isSelected={transport.feeds}
              onChange={(feeds) => change({ feeds })}
            />
            <Checkbox
              label="Keeps out heat and cold"
              isSelected={transport.shelters}
              onChange={(shelters) => change({ shelters })}
            />
          </Row>
        </>
      )}
    </>
  );
}

export function LegEditor({ leg, index }: { leg: Leg; index: number }): ReactNode {
  const campaign = useCampaign();
  const { journey, library } = campaign;
  const visit = currentPlace(journey) === leg.to ? 'here' : 'left';
  const set = (changes: Partial<Leg>): CommitResult =>
    dispatch({ type: 'editLegs', edit: { verb: 'change', at: index, changes } });
  return (
    <Stack gap={3} className={styles.editor}>
      <Row align="start">
        <TextField label="Leg name" value={leg.name} onCommit={(name) => set({ name })} />
        <TextField
          label="Leads to"
          value={leg.to.name}
          onCommit={(name) => set({ to: { ...leg.to, name } })}
        />
        <DistanceField
          label="Distance"
          miles={leg.miles}
          onCommit={(miles) => set({ miles: miles ?? leg.miles })}
        />
        <DistanceField
          label="Pace a day"
          miles={leg.pace}
          usual={paceOn(campaign, { ...leg, pace: null }, null)}
          onCommit={(pace) => set({ pace })}
        />
      </Row>
      <Grid min={170} fit gap={2}>
        <Select
          label="Terrain"
          options={TERRAIN_OPTIONS}
          value={leg.terrain}
          onChange={(terrain) => set(withTerrain(library, leg, terrain))}
        />
        <Select
          label="Climate"
          options={[{ value: null, label: 'No weather' }, ...optionsOf(library.climates)]}
          value={leg.climateId}
          onChange={(climateId) => set({ climateId })}
        />
        <Select
          label="Temperature"
          options={TEMPERATURE_OPTIONS}
          value={leg.temperature}
          onChange={(temperature) => set({ temperature })}
        />
      </Grid>
      <Encounters leg={leg} set={set} />
      <Grid min={170} fit gap={2} align="start">
        <Checkbox
          label="Dry"
          description="Everyone drinks carried water."
          isSelected={leg.dry}
          onChange={(dry) => set({ dry })}
        />
        <Checkbox
          label="Barren"
          description="Each animal eats a ration a day."
          isSelected={leg.barren}
          onChange={(barren) => set({ barren })}
        />
      </Grid>
      <SafeTransport leg={leg} set={set} />
      <div className={styles.divider}>
        <Eyebrow>At {leg.to.name}</Eyebrow>
      </div>
      <PlaceFields
        place={leg.to}
        visit={index < journey.leg ? visit : undefined}
        onChange={(changes) => dispatch({ type: 'editPlace', place: index + 1, changes })}
      />
    </Stack>
  );
}
