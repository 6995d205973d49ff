import { Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { timeOn } from '#shared/core';
import type { Provision } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import type { CharacterForecast, Forecast } from '#shared/views/forecast';
import { useCampaign } from '../store';
import { Badge, type Bar, BarChart, Meter, Panel, percent, Row, Table, Text } from '../ui';
import styles from './Forecast.module.css';
import { numeric, seen } from './words';

interface Props {
  forecast: Forecast;
}

const MOST_BARS = 40;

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

export function Arrival({ forecast: { arrival, encounters } }: Props): ReactNode {
  const calendar = useCampaign((campaign) => campaign.calendar);
  return (
    <Panel title="Arrival" subtitle={`after ${encounters.few} to ${encounters.many} encounters`}>
      {arrival ? (
        <BarChart
          label={`Chance of arriving on each day. The middle run arrives on ${dayAndDate(calendar, timeOn(arrival.likely, 12))}.`}
          xLabel="Day of the campaign"
          formatY={(chance) => percent(chance)}
          bars={arrivalBars(arrival)}
        />
      ) : (
        <Text tone="soft">The party arrives in no run.</Text>
      )}
    </Panel>
  );
}

function Causes({ causes, stillIll }: CharacterForecast): ReactNode {
  const likeliest = causes.filter(({ chance }) => chance >= 0.001).slice(0, 3);
  const words = likeliest.map(({ cause, chance }) => `${cause} ${percent(chance, 1)}`);
  if (stillIll >= 0.05) words.push(`arrives still ill ${percent(stillIll)}`);
  return (
    <Text tone="soft" size="small">
      {words.join(' · ')}
    </Text>
  );
}

/** Six thin columns: the chance of arriving with 0 to 5 levels. */
function ArrivalLevels({ exhaustion, meanExhaustion }: CharacterForecast): ReactNode {
  const words = exhaustion.map((chance, level) => `${level}: ${seen(chance)}`).join(', ');
  return (
    <Row wrap={false} justify="end" align="end">
      <span className={styles.levels} role="img" aria-label={`Levels on arrival. ${words}`} title={words}>
        {exhaustion.map((chance, level) => (
          <span key={level} style={{ height: `${chance * 100}%` }} />
        ))}
      </span>
      {meanExhaustion.toFixed(1)}
    </Row>
  );
}

const FATE_COLUMNS = [
  'Traveller',
  { name: 'Chance of death', span: 2 },
  'Of what',
  ...numeric(['Exhaustion on arrival']),
];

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
            <td data-numeric data-fit>
              <ArrivalLevels {...character} />
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}

export function Legs({ forecast: { legs, runsOut, mostDangerousLeg } }: Props): ReactNode {
  const runsOutOn = (provision: Provision, index: number): string => {
    const found = runsOut[provision].legs.find((leg) => leg.index === index);
    return found ? percent(found.chance) : '–';
  };
  return (
    <Panel title="Leg by leg" subtitle="Averages for one journey, counted where the harm lands">
      <Table
        label="Each leg’s dangers"
        columns={['Leg', ...numeric(['Encounters', 'Exhaustion', 'Deaths', 'Food ends', 'Water ends'])]}
      >
        {legs.map(({ index, name, encounters, levels, deaths }) => (
          <tr key={index}>
            <th scope="row">
              {name}{' '}
              {index === mostDangerousLeg && (
                <Badge tone="bad" icon={Skull}>
                  Most dangerous
                </Badge>
              )}
            </th>
            <td data-numeric>{encounters.toFixed(1)}</td>
            <td data-numeric>{levels.toFixed(1)}</td>
            <td data-numeric>{deaths.toFixed(2)}</td>
            <td data-numeric>{runsOutOn('food', index)}</td>
            <td data-numeric>{runsOutOn('water', index)}</td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}
