import { CloudSun, Dices, Hourglass, Snowflake, ThermometerSun } from 'lucide-react';
import { type ComponentProps, type ReactNode } from 'react';
import { dayOf, formatTime, HOUR, timeOn } from '#shared/core';
import { type Campaign, TEMPERATURES, type Weather } from '#shared/model';
import { isSwitchedOn } from '#shared/rules/hazards';
import { outdoorTemperature } from '#shared/rules/surroundings';
import {
  comingMarch,
  comingPace,
  currentClimateId,
  marchLengths,
  weatherDie,
  weatherTableOf,
} from '#shared/rules/travel';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { currentLeg, currentTransport, formatDistance, transportAboard } from '#shared/world';
import { dispatch, useCampaign, useKeptForNow } from '../../store';
import {
  Button,
  Checkbox,
  NumberField,
  Popover,
  Row,
  Segmented,
  Select,
  Stack,
  Text,
  TextField,
} from '../../ui';
import { act, controlsOf } from '../../widgets';
import { figure, optionsFrom } from '../words';
import styles from './Journey.module.css';

const WEATHER_ICONS = { mild: CloudSun, heat: ThermometerSun, cold: Snowflake };

function effectsOf({ pace, temperature }: Weather): string {
  const slowing = pace === 0 ? 'no travel' : `${pace}% pace`;
  return [pace !== 100 && slowing, temperature !== 'mild' && TEMPERATURE_NAMES[temperature].toLowerCase()]
    .filter(Boolean)
    .join(', ');
}

interface TileProps extends Pick<ComponentProps<typeof Button>, 'icon' | 'isDisabled'> {
  /** Of the panel that it opens. */
  name: string;
  reading: [label: string, value: string, detail: string];
  children: ReactNode;
}

function Tile({ name, reading: [label, value, detail], children, ...button }: TileProps): ReactNode {
  const trigger = (
    <Button className={styles.tile} {...button}>
      <span className={styles.reading}>
        <span>{label}</span> <strong>{value}</strong> <span>{detail}</span>
      </span>
    </Button>
  );
  return (
    <Popover label={name} trigger={trigger}>
      <Stack className={styles.form}>{children}</Stack>
    </Popover>
  );
}

function RollWeather({ weather, climateId }: { weather: Weather; climateId: string }): ReactNode {
  const table = useCampaign((campaign) => weatherTableOf(campaign, climateId));
  const [die, setDie] = useKeptForNow<number | null>('weather die', null);
  return (
    <>
      <Select
        label="Choose from this season’s table"
        placeholder="Choose…"
        options={table.map((row, value) => ({ value, label: row.name, description: effectsOf(row) }))}
        value={table.findIndex(({ name }) => name === weather.name)}
        onChange={(index) => {
          const { name, pace, temperature, obscures, isCloudy } = table[index] ?? weather;
          act({ type: 'setWeather', weather: { name, pace, temperature, obscures, isCloudy } });
        }}
      />
      <Row align="end">
        <NumberField
          label={`Your ${weatherDie(table)}`}
          placeholder="Or leave it"
          allowsEmpty
          value={die}
          onCommit={setDie}
        />
        <Button
          icon={Dices}
          onPress={() => {
            if (act({ type: 'rerollWeather', die: die ?? undefined })) setDie(null);
          }}
        >
          Reroll the weather
        </Button>
      </Row>
    </>
  );
}

function WeatherNow(): ReactNode {
  const weather = useCampaign((campaign) => campaign.weather);
  const climateId = useCampaign(currentClimateId);
  const temperature = useCampaign(outdoorTemperature);
  const hasHexes = useCampaign(({ world }) => Boolean(world.map?.hexes));
  const hasMoons = useCampaign(({ calendar }) => calendar.moons.length > 0);
  const { field, choice, toggle } = controlsOf({ obscures: false, isCloudy: false, ...weather }, (changes) =>
    dispatch({ type: 'setWeather', weather: { ...weather, ...changes } }),
  );
  return (
    <Tile
      name="Today’s weather"
      icon={WEATHER_ICONS[temperature]}
      reading={['Weather', weather.name, effectsOf({ ...weather, temperature }) || 'no hindrance']}
    >
      {climateId && <RollWeather weather={weather} climateId={climateId} />}
      <Row align="start">
        <TextField {...field('name', 'Weather')} />
        <NumberField {...field('pace', 'Pace')} unit="%" />
      </Row>
      <Segmented
        {...choice('temperature', 'Temperature')}
        options={optionsFrom(TEMPERATURES, (key) => TEMPERATURE_NAMES[key])}
      />
      {(hasHexes || hasMoons) && <Checkbox {...toggle('obscures', 'Fog or storm')} />}
      {hasMoons && <Checkbox {...toggle('isCloudy', 'Cloud hides the moon')} />}
      <Text size="small" tone="faint">
        It holds until dawn.
        {temperature !== weather.temperature &&
          ` The country, the scene or a house rule overrides its temperature: ${TEMPERATURE_NAMES[temperature].toLowerCase()}.`}
      </Text>
    </Tile>
  );
}

function describePace(campaign: Campaign): string {
  const leg = currentLeg(campaign);
  const { pace = 0, isHalved = false } = leg ? comingPace(campaign, leg) : {};
  if (pace === 0) return 'nowhere to go';
  return `${isHalved ? 'half pace:' : 'pace'} ${formatDistance(pace, campaign.rules.units)} a day`;
}

function March(): ReactNode {
  const { setOut, half, full, long } = useCampaign(({ rules: { day } }) => ({
    ...day,
    ...marchLengths(day),
  }));
  const { day, endsAt } = useCampaign(comingMarch);
  const label = useCampaign(({ clock }) => (day === dayOf(clock) ? 'Today’s march' : 'Tomorrow’s march'));
  const isOver = useCampaign((campaign) => !currentLeg(campaign) || transportAboard(campaign) !== null);
  const byNight = useCampaign((campaign) => currentTransport(campaign)?.byNight);
  const pace = useCampaign(describePace);
  const isTiring = useCampaign(({ rules }) => isSwitchedOn(rules, 'forcedMarch'));
  const hours = (endsAt - timeOn(day, setOut)) / HOUR;
  return (
    <Tile
      name={label}
      icon={Hourglass}
      isDisabled={isOver}
      reading={[
        label,
        byNight ? 'Day and night' : `${formatTime(timeOn(day, setOut))} to ${formatTime(endsAt)}`,
        pace,
      ]}
    >
      <Segmented
        label={label}
        options={[
          { value: half, label: 'Half day' },
          { value: full, label: 'Full day' },
          ...(long > full ? [{ value: long, label: 'Long day' }] : []),
        ]}
        value={hours}
        onChange={(value) => act({ type: 'setMarch', hours: value })}
      />
      <NumberField
        label="Hours on the move"
        description={`For this day only. ${isTiring ? `Each hour past ${figure(full)} calls for a save against exhaustion` : `A full day is ${figure(full)} hours`}.`}
        decimal
        value={hours}
        onCommit={(value) => dispatch({ type: 'setMarch', hours: value })}
      />
    </Tile>
  );
}

/** The day's march and the weather. Each opens for a closer look or the GM's word. */
export function Today(): ReactNode {
  return (
    <div className={styles.today}>
      <March />
      <WeatherNow />
    </div>
  );
}
