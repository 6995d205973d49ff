import type { ReactNode } from 'react';
import { counted, sum, timeOn } from '#shared/core';
import type { Campaign } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import { type CharacterForecast, type Forecast, likelyDayOf } from '#shared/views/forecast';
import { dangersOf } from '#shared/views/routes';
import { useCampaign } from '../store';
import { type Bar, BarChart, Meter, Panel, percent, Table, Text, seen } from '../ui';
import styles from './Forecast.module.css';
import { numeric } from './words';

interface Props {
  forecast: Forecast;
}

const MOST_BARS = 40;
const FEW = 0.05;

/** Every day from the first arrival to the last, several to a bar when the spread is wide. */
function arrivalBars({ days, early, late }: NonNullable<Forecast['arrival']>): Bar[] {
  const first = days[0]?.day ?? early;
  const span = (days.at(-1)?.day ?? late) - first + 1;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = first + index * width;
    const within = days.filter(({ day }) => day >= from && day < from + width);
    const value = within.reduce((sum, { chance }) => sum + chance, 0);
    return { label: String(from), value, muted: from + width <= early || from > late };
  });
}

/** A chart of the few runs that arrive would make their day look likely, so there is none unless most do. */
export function Arrival({ forecast }: Props): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  const { arrival } = forecast;
  if (!arrival || likelyDayOf(forecast) === null) return null;
  const { early, likely, late } = arrival;
  return (
    <Panel title="Arrival" subtitle={early === late ? `Day ${likely}` : `Mostly days ${early} to ${late}`}>
      <BarChart
        label={`Chance of arriving on each day. The middle run arrives on ${dayAndDate(calendar, timeOn(likely, 12))}.`}
        xLabel="Day of the campaign"
        formatY={(chance) => percent(chance)}
        bars={arrivalBars(arrival)}
      />
    </Panel>
  );
}

function Causes({ causes }: CharacterForecast): ReactNode {
  const likeliest = causes.filter(({ chance }) => chance >= 0.005).slice(0, 2);
  return (
    <Text tone="soft" size="small">
      {likeliest.map(({ cause }) => cause).join(', ')}
    </Text>
  );
}

/** Of the runs in which they arrive, if those are enough to go by. */
function Condition({ exhaustion, meanExhaustion, stillIll }: CharacterForecast): ReactNode {
  const arrives = sum(exhaustion);
  if (arrives < FEW) return '–';
  const levels = Math.round(meanExhaustion);
  const words = [
    levels > 0 && `about ${counted(levels, 'level')} of exhaustion`,
    stillIll / arrives >= FEW && `ill ${percent(stillIll / arrives)}`,
  ];
  return (
    <Text tone="soft" size="small">
      {words.filter(Boolean).join(', ') || 'well'}
    </Text>
  );
}

const FATE_COLUMNS = ['Traveller', { name: 'Chance of death', span: 2 }, 'Of what', 'If they arrive'];

export function Fates({ forecast: { characters } }: Props): ReactNode {
  return (
    <Panel title="Who makes it">
      <Table label="Each character’s fate" className={styles.fates} columns={FATE_COLUMNS}>
        {characters.map((character) => (
          <tr key={character.id}>
            <th scope="row">{character.name}</th>
            <td data-numeric data-fit>
              {seen(character.death)}
            </td>
            <td className={styles.meter}>
              <Meter
                hideLabel
                label={`${character.name} dies`}
                tone="bad"
                value={character.death}
                max={1}
                valueText={seen(character.death)}
              />
            </td>
            <td>
              <Causes {...character} />
            </td>
            <td>
              <Condition {...character} />
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}

const LEG_COLUMNS = [
  'Leg',
  { name: 'Chance of a death', span: 2 },
  'Of what',
  ...numeric(['Encounters', 'Food ends', 'Water ends']),
];

const orDash = (chance: number): string => (chance > 0 ? seen(chance) : '–');

export function Legs({ campaign, forecast }: Props & { campaign: Campaign }): ReactNode {
  const { rationsForSafety, stuck } = forecast;
  const isBarred = stuck.some(({ cause, chance }) => cause !== 'helpless' && chance >= FEW);
  return (
    <Panel title="Leg by leg" subtitle="Each leg as if everyone had lived to reach it.">
      <Table label="Each leg’s dangers" className={styles.legs} columns={LEG_COLUMNS}>
        {dangersOf(campaign, forecast).map(
          ({ index, name, toName, danger, grade, cause, encounters, food, water, isUnknown }) => (
            <tr key={index}>
              <th scope="row" title={`${name} to ${toName}`}>
                <span className="twoLines">{name}</span>{' '}
                <span className="twoLines">
                  <Text tone="soft" size="small">
                    to {toName}
                  </Text>
                </span>
              </th>
              {isUnknown ? (
                <td colSpan={6}>
                  <Text tone="soft" size="small">
                    They cannot get this far.
                  </Text>
                </td>
              ) : (
                <>
                  <td data-numeric data-fit>
                    {seen(danger)}
                  </td>
                  <td className={styles.meter}>
                    <Meter
                      hideLabel
                      label={`A death on ${name}`}
                      tone={grade === 'deadly' ? 'bad' : 'warn'}
                      value={danger}
                      max={1}
                      valueText={seen(danger)}
                    />
                  </td>
                  <td>
                    <Text tone="soft" size="small">
                      {danger >= 0.005 && cause}
                    </Text>
                  </td>
                  <td data-numeric>{encounters.toFixed(1)}</td>
                  <td data-numeric>{orDash(food)}</td>
                  <td data-numeric>{orDash(water)}</td>
                </>
              )}
            </tr>
          ),
        )}
      </Table>
      {!isBarred && rationsForSafety > 0 && (
        <Text as="p" tone="soft" size="small">
          Carrying {counted(rationsForSafety, 'ration')} from here would feed everyone to the end in 19
          journeys of 20, with no foraging. {campaign.groupName} has {campaign.supplies.rations}.
        </Text>
      )}
    </Panel>
  );
}
