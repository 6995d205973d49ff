import { CloudSun, Copy, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId, counted, titled } from '#shared/core';
import {
  type Climate,
  TEMPERATURES,
  WEATHER_SEASONS,
  type WeatherSeason,
  type WeatherTable,
} from '#shared/model';
import { seasonOf } from '#shared/rules/time';
import { currentClimateId, weatherDie } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../store';
import {
  Badge,
  Button,
  copyName,
  EmptyState,
  goTo,
  IconButton,
  MasterDetail,
  newId,
  NumberField,
  Row,
  Segmented,
  Select,
  Table,
  Text,
  TextField,
  useFocus,
  type CommitResult,
} from '../ui';
import { act, TEMPERATURE_NAMES } from '../widgets';
import { Headings } from './Headings';
import { changedAt } from './lists';
import { optionsFrom } from './words';

const FAIR: WeatherTable = [{ name: 'Fair', pace: 100, temperature: 'mild', weight: 10 }];
const TEMPERATURE_OPTIONS = optionsFrom(TEMPERATURES, (key) => TEMPERATURE_NAMES[key]);

function addClimate(name: string, seasons: Climate['seasons']): void {
  const id = newId();
  if (act({ type: 'shelve', climates: [{ id, name, seasons }] })) goTo('travel', { tab: 'weather', id });
}

function rangeAt(table: WeatherTable, index: number): string {
  const first = table.slice(0, index).reduce((sum, { weight }) => sum + weight, 1);
  const last = first + (table[index]?.weight ?? 1) - 1;
  return first === last ? `${first}` : `${first}–${last}`;
}

function SeasonTable({
  table,
  onChange,
}: {
  table: WeatherTable;
  onChange: (table: WeatherTable) => CommitResult;
}): ReactNode {
  return (
    <Table label="Weather table">
      <Headings names={[weatherDie(table), 'Weather', 'Weight', 'Pace', 'Temperature']} wide={['Weather']} />
      <tbody>
        {table.map((row, index) => {
          const set = (changes: Partial<typeof row>): CommitResult =>
            onChange(changedAt(table, index, changes));
          return (
            <tr key={index}>
              <td data-fit>{rangeAt(table, index)}</td>
              <td>
                <TextField
                  label={`Weather ${index + 1}`}
                  hideLabel
                  value={row.name}
                  onCommit={(name) => set({ name })}
                />
              </td>
              <td>
                <NumberField
                  label={`Weight of ${row.name}`}
                  hideLabel
                  width={46}
                  value={row.weight}
                  onCommit={(weight) => set({ weight })}
                />
              </td>
              <td>
                <NumberField
                  label={`Pace in ${row.name}`}
                  hideLabel
                  width={62}
                  unit="%"
                  value={row.pace}
                  onCommit={(pace) => set({ pace })}
                />
              </td>
              <td>
                <Select
                  label={`Temperature in ${row.name}`}
                  hideLabel
                  width={120}
                  options={TEMPERATURE_OPTIONS}
                  value={row.temperature}
                  onChange={(temperature) => set({ temperature })}
                />
              </td>
              <td>
                <IconButton
                  icon={Trash2}
                  label={`Remove ${row.name}`}
                  isDisabled={table.length === 1}
                  onPress={() => onChange(table.toSpliced(index, 1))}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

function ClimateEditor({ climate, now }: { climate: Climate; now: WeatherSeason }): ReactNode {
  const [season, setSeason] = useState(now);
  const table = climate.seasons[season];
  const withTable = (rows: WeatherTable): Climate[] => [
    { ...climate, seasons: { ...climate.seasons, [season]: rows } },
  ];
  return (
    <>
      <Row align="end">
        <TextField
          label="Climate name"
          value={climate.name}
          onCommit={(name) => dispatch({ type: 'shelve', climates: [{ ...climate, name }] })}
        />
        <IconButton
          icon={Copy}
          adds
          label="Duplicate the climate"
          onPress={() => addClimate(copyName(climate.name), climate.seasons)}
        />
        <IconButton
          icon={Trash2}
          label="Remove the climate"
          onPress={() => act({ type: 'unshelve', shelf: 'climates', id: climate.id })}
        />
      </Row>
      <Segmented
        label="Season"
        hideLabel
        options={optionsFrom(WEATHER_SEASONS, (key) => `${titled(key)}${key === now ? ' (now)' : ''}`)}
        value={season}
        onChange={setSeason}
      />
      <SeasonTable
        key={season}
        table={table}
        onChange={(rows) => dispatch({ type: 'shelve', climates: withTable(rows) })}
      />
      <Row>
        <Button
          icon={Plus}
          adds
          onPress={() =>
            act({
              type: 'shelve',
              climates: withTable([
                ...table,
                { name: 'New weather', pace: 100, temperature: 'mild', weight: 1 },
              ]),
            })
          }
        >
          Add weather
        </Button>
      </Row>
      <Text as="p" size="small" tone="faint">
        Rolled each dawn on the climate of the party’s leg. A row’s weight is its number of faces on the die.
        A pace of 0% stops travel, and heat or cold calls for saves from anyone without the gear.
      </Text>
    </>
  );
}

export function WeatherTab(): ReactNode {
  const campaign = useCampaign();
  const { climates } = campaign.library;
  const here = currentClimateId(campaign);
  const climate = byId(climates, useFocus().id ?? here) ?? climates[0];
  const usesOf = (id: string): number =>
    campaign.journey.legs.filter(({ climateId }) => climateId === id).length;
  return (
    <MasterDetail
      shelf="climates"
      label="Climates"
      items={climates}
      describe={({ id }) => usesOf(id) > 0 && `on ${counted(usesOf(id), 'leg')}`}
      badgeOf={({ id }) => id === here && <Badge tone="accent">Here</Badge>}
      selectedId={climate?.id}
      onSelect={(id) => goTo('travel', { tab: 'weather', id })}
      actions={
        <Button
          icon={Plus}
          adds
          onPress={() =>
            addClimate('New climate', { spring: FAIR, summer: FAIR, autumn: FAIR, winter: FAIR })
          }
        >
          New climate
        </Button>
      }
    >
      {climate ? (
        <ClimateEditor climate={climate} now={seasonOf(campaign.calendar, campaign.clock).weather} />
      ) : (
        <EmptyState icon={CloudSun} title="No climates">
          Every day is fair until you add one and give it to a leg.
        </EmptyState>
      )}
    </MasterDetail>
  );
}
