import { Cloud, CloudFog, CloudSun, Copy, Eye, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId, copyName, counted, listed, type ListEdit, titled } from '#shared/core';
import { type Climate, TEMPERATURES, WEATHER_SEASONS, type WeatherTable } from '#shared/model';
import { seasonOf } from '#shared/rules/time';
import { currentClimateId, FAIR_WEATHER, weatherDie, weatherFaces } from '#shared/rules/travel';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { usersOf } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import {
  Badge,
  Button,
  Checkbox,
  type CommitResult,
  EmptyState,
  goTo,
  IconButton,
  MasterDetail,
  newId,
  NumberField,
  Popover,
  Row,
  Segmented,
  Select,
  Stack,
  Text,
  TextField,
  useFocus,
} from '../ui';
import { act, AddButton, type ListRow, ListTable } from '../widgets';
import { optionsFrom } from './words';

const FAIR: WeatherTable = [{ ...FAIR_WEATHER, weight: 10 }];
const NEW_WEATHER = { ...FAIR_WEATHER, name: 'New weather', weight: 1 };
const TEMPERATURE_OPTIONS = optionsFrom(TEMPERATURES, (key) => TEMPERATURE_NAMES[key]);

function addClimate(name: string, seasons: Climate['seasons']): void {
  const id = newId();
  if (act({ type: 'shelve', climates: [{ id, name, seasons }] })) goTo('travel', { tab: 'weather', id });
}

/** One button, since a column for each would leave no room for the weather's name. */
function Sky({ item, toggle, hasMoons }: ListRow<WeatherTable[number]> & { hasMoons: boolean }): ReactNode {
  const { name, obscures = false, isCloudy = false } = item;
  const icon = obscures ? CloudFog : isCloudy && hasMoons ? Cloud : Eye;
  const label = `The sky in ${name}`;
  return (
    <Popover label={label} placement="bottom end" trigger={<IconButton icon={icon} label={label} />}>
      <Stack gap={2}>
        <Checkbox
          {...toggle('obscures', 'Fog or storm')}
          hideLabel={false}
          isSelected={obscures}
          description="It hides the view and the moon, and hinders a guide."
        />
        {hasMoons && (
          <Checkbox {...toggle('isCloudy', 'Cloud hides the moon')} hideLabel={false} isSelected={isCloudy} />
        )}
      </Stack>
    </Popover>
  );
}

function ClimateEditor({ climate }: { climate: Climate }): ReactNode {
  const now = useCampaign(({ calendar, clock }) => seasonOf(calendar, clock).weather);
  const hasMoons = useCampaign(({ calendar }) => calendar.moons.length > 0);
  const hasMap = useCampaign(({ world }) => world.map !== null);
  const [season, setSeason] = useState(now);
  const table = climate.seasons[season];
  const onEdit = (edit: ListEdit<WeatherTable[number]>): CommitResult =>
    dispatch({ type: 'editWeatherTable', id: climate.id, season, edit });
  return (
    <>
      <Row align="end">
        <TextField
          label="Climate name"
          value={climate.name}
          onCommit={(name) =>
            dispatch({ type: 'editRecord', shelf: 'climates', id: climate.id, changes: { name } })
          }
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
      <ListTable<WeatherTable[number]>
        key={season}
        label="Weather table"
        items={table}
        onEdit={onEdit}
        keepsOne
        wide={['Weather']}
        columns={{
          [weatherDie(table)]: ({ index }) => weatherFaces(table, index),
          Weather: ({ field, index }) => <TextField {...field('name', `Weather ${index + 1}`)} />,
          Weight: ({ field, item }) => (
            <NumberField {...field('weight', `Weight of ${item.name}`)} width={46} />
          ),
          Pace: ({ field, item }) => (
            <NumberField {...field('pace', `Pace in ${item.name}`)} width={62} unit="%" />
          ),
          Temperature: ({ choice, item }) => (
            <Select
              {...choice('temperature', `Temperature in ${item.name}`)}
              width={120}
              options={TEMPERATURE_OPTIONS}
            />
          ),
          ...((hasMap || hasMoons) && { Sky: (row) => <Sky {...row} hasMoons={hasMoons} /> }),
        }}
      />
      <Row>
        <AddButton onEdit={onEdit} blank={() => NEW_WEATHER}>
          Add weather
        </AddButton>
      </Row>
      <Text as="p" size="small" tone="faint">
        The weather is rolled each dawn, for the climate where the party is. A row with a weight of 3 takes up
        three numbers on the die. A pace of 0% stops travel, and heat or cold calls for saves from anyone
        without the gear.
      </Text>
    </>
  );
}

export function WeatherTab(): ReactNode {
  const climates = useCampaign(({ library }) => library.climates);
  const facts = useCampaign(({ world, library }) => ({ world, library }));
  const here = useCampaign(currentClimateId);
  const climate = byId(climates, useFocus().id ?? here) ?? climates[0];

  function usesOf({ id }: Climate): string {
    const users = usersOf(facts, ['climateId'], id);
    const ways = users.filter((user) => 'miles' in user).length;
    const countries = users.length - ways;
    return listed(
      [countries && counted(countries, 'country', 'countries'), ways && counted(ways, 'way')].filter(
        (part) => typeof part === 'string',
      ),
    );
  }

  return (
    <MasterDetail
      shelf="climates"
      label="Climates"
      items={climates}
      describe={usesOf}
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
        <ClimateEditor climate={climate} />
      ) : (
        <EmptyState icon={CloudSun} title="No climates">
          Every day is fair until you add one and give it to a country.
        </EmptyState>
      )}
    </MasterDetail>
  );
}
