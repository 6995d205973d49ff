import { CloudSun, Dices, Hourglass, MapPin, Snowflake, ThermometerSun } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf, formatTime, HOUR, listed, timeOn } from '#shared/core';
import { type Campaign, TEMPERATURES, type Weather } from '#shared/model';
import { outdoorTemperature } from '#shared/rules/surroundings';
import {
  comingMarch,
  currentClimateId,
  isSlowedByExhaustion,
  paceOn,
  weatherDie,
  weatherTableOf,
} from '#shared/rules/travel';
import {
  currentLeg,
  currentPlace,
  currentTransport,
  formatDistance,
  milesBefore,
  milesTravelled,
} from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import {
  Button,
  Markdown,
  NumberField,
  Popover,
  Row,
  Segmented,
  Select,
  Stack,
  Text,
  TextField,
} from '../../ui';
import type { CommitResult } from '../../ui';
import { act, TEMPERATURE_NAMES } from '../../widgets';
import { figure, optionsFrom } from '../words';
import styles from './Journey.module.css';

const WEATHER_ICONS = { mild: CloudSun, heat: ThermometerSun, cold: Snowflake };

function effectsOf({ pace, temperature }: Weather): string {
  const slowing = pace === 0 ? 'no travel' : `${pace}% pace`;
  return [pace !== 100 && slowing, temperature !== 'mild' && TEMPERATURE_NAMES[temperature].toLowerCase()]
    .filter(Boolean)
    .join(', ');
}

function Reading({ label, value, detail }: { label: string; value: string; detail: string }): ReactNode {
  return (
    <span className={styles.reading}>
      <span>{label}</span> <strong>{value}</strong> <span>{detail}</span>
    </span>
  );
}

function RollWeather({ campaign, climateId }: { campaign: Campaign; climateId: string }): ReactNode {
  const table = weatherTableOf(campaign, climateId);
  const [die, setDie] = useState<number | null>(null);
  return (
    <>
      <Select
        label="Choose from this season’s table"
        placeholder="Choose…"
        options={table.map((row, value) => ({ value, label: row.name, description: effectsOf(row) }))}
        value={table.findIndex(({ name }) => name === campaign.weather.name)}
        onChange={(index) => {
          const { name, pace, temperature } = table[index] ?? campaign.weather;
          act({ type: 'setWeather', weather: { name, pace, temperature } });
        }}
      />
      <Row align="end">
        <NumberField
          label={`Your ${weatherDie(table)}`}
          placeholder="App rolls"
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

function WeatherNow({ campaign }: { campaign: Campaign }): ReactNode {
  const { weather } = campaign;
  const climateId = currentClimateId(campaign);
  const temperature = outdoorTemperature(campaign);
  const set = (changes: Partial<Weather>): CommitResult =>
    dispatch({ type: 'setWeather', weather: { ...weather, ...changes } });
  return (
    <Popover
      label="Today’s weather"
      trigger={
        <Button className={styles.tile} icon={WEATHER_ICONS[temperature]}>
          <Reading
            label="Weather"
            value={weather.name}
            detail={effectsOf({ ...weather, temperature }) || 'no hindrance'}
          />
        </Button>
      }
    >
      <Stack className={styles.form}>
        {climateId && <RollWeather campaign={campaign} climateId={climateId} />}
        <Row align="start">
          <TextField label="Weather" value={weather.name} onCommit={(name) => set({ name })} />
          <NumberField label="Pace" unit="%" value={weather.pace} onCommit={(pace) => set({ pace })} />
        </Row>
        <Segmented
          label="Temperature"
          options={optionsFrom(TEMPERATURES, (key) => TEMPERATURE_NAMES[key])}
          value={weather.temperature}
          onChange={(value) => set({ temperature: value })}
        />
        <Text size="small" tone="faint">
          It holds until dawn.
          {temperature !== weather.temperature &&
            ` The leg, the scene or a house rule makes it ${TEMPERATURE_NAMES[temperature].toLowerCase()} regardless.`}
        </Text>
      </Stack>
    </Popover>
  );
}

function March({ campaign }: { campaign: Campaign }): ReactNode {
  const { journey, rules, clock } = campaign;
  const { setOut, halt, sleep } = rules.day;
  const { day, endsAt } = comingMarch(campaign);
  const [hours, usual] = [(endsAt - timeOn(day, setOut)) / HOUR, halt - setOut];
  const longer = Math.min(usual * 1.5, sleep - setOut);
  const leg = currentLeg(journey);
  const pace = leg && paceOn(campaign, leg, currentTransport(journey));
  const paceName = !currentTransport(journey) && isSlowedByExhaustion(campaign) ? 'exhausted:' : 'pace';
  const label = day === dayOf(clock) ? 'Today’s march' : 'Tomorrow’s march';
  return (
    <Popover
      label={label}
      trigger={
        <Button className={styles.tile} icon={Hourglass} isDisabled={!leg}>
          <Reading
            label={label}
            value={`${formatTime(timeOn(day, setOut))} to ${formatTime(endsAt)}`}
            detail={pace ? `${paceName} ${formatDistance(pace, rules.units)} a day` : 'nowhere to go'}
          />
        </Button>
      }
    >
      <Stack className={styles.form}>
        <Segmented
          label={label}
          options={[
            { value: usual / 2, label: 'Half day' },
            { value: usual, label: 'Full day' },
            ...(longer > usual ? [{ value: longer, label: 'Long day' }] : []),
          ]}
          value={hours}
          onChange={(value) => act({ type: 'setMarch', hours: value })}
        />
        <NumberField
          label="Hours on the move"
          description={`For this day only. A full day is ${figure(usual)} hours.`}
          decimal
          value={hours}
          onCommit={(value) => dispatch({ type: 'setMarch', hours: value })}
        />
      </Stack>
    </Popover>
  );
}

function Whereabouts({ campaign }: { campaign: Campaign }): ReactNode {
  const { journey, rules } = campaign;
  const leg = currentLeg(journey);
  const here = currentPlace(journey);
  const place = here ?? leg?.to;
  if (!place) return null;
  const left = formatDistance(milesBefore(journey, journey.leg + 1) - milesTravelled(journey), rules.units);
  const comforts = [place.feeds && 'food', place.water && 'water', place.shelters && 'shelter'].filter(
    (word) => word !== false,
  );
  return (
    <Popover
      label={place.name}
      trigger={
        <Button className={styles.tile} icon={MapPin}>
          <Reading
            label={`${here ? 'At' : 'On the way'}${here?.notes ? ' · read the notes' : ''}`}
            value={here?.name ?? leg?.name ?? ''}
            detail={leg ? `${left} to ${leg.to.name}` : `offers ${listed(comforts) || 'nothing'}`}
          />
        </Button>
      }
    >
      <Stack gap={2} className={styles.form}>
        <Text strong>{place.name}</Text>
        <Text size="small" tone="soft">
          {comforts.length > 0 ? `It offers ${listed(comforts)}.` : 'It offers no food, water or shelter.'}
        </Text>
        {place.notes && <Markdown>{place.notes}</Markdown>}
      </Stack>
    </Popover>
  );
}

/** Where the party is, the day's march and the weather. Each opens for a closer look or the GM's word. */
export function Today(): ReactNode {
  const campaign = useCampaign();
  return (
    <div className={styles.today}>
      <Whereabouts campaign={campaign} />
      <March campaign={campaign} />
      <WeatherNow campaign={campaign} />
    </div>
  );
}
