import type { ReactNode } from 'react';
import { byId, counted, someNames, titled } from '#shared/core';
import { type Adopted, LIST_UNITS, type ReadList, terrainWords, type WorldPlan } from '#shared/io/import';
import type { Place, Way } from '#shared/model';
import { formatDistance } from '#shared/world';
import { useCampaign } from '../../store';
import { Badge, Card, Segmented, Table, Text, useShowMore } from '../../ui';
import { type Choosing, Words } from './Words';

const UNITS = LIST_UNITS.map((value) => ({ value, label: value === 'km' ? 'Kilometres' : titled(value) }));
const AT_A_TIME = 100;
const MOST_NAMED = 100;

function Places({ places }: { places: Adopted<Place>[] }): ReactNode {
  const groups = {
    New: places.filter(({ before }) => !before),
    'Added to': places.filter(({ before, after }) => before && before !== after),
    'Already here': places.filter(({ before, after }) => before === after),
  };
  return Object.entries(groups).map(
    ([title, some]) =>
      some.length > 0 && (
        <Text key={title} as="p">
          <Text strong>{title}: </Text>
          {someNames(
            some.map(({ after }) => after),
            MOST_NAMED,
          )}
        </Text>
      ),
  );
}

function Ways({ listed: { ways, places }, countries }: WorldPlan): ReactNode {
  const units = useCampaign(({ rules }) => rules.units);
  const [shown, more] = useShowMore(ways, AT_A_TIME);
  const names = new Map(places.map(({ after }) => [after.id, after.name]));
  const change = ({ before, after }: Adopted<Way>, say: (way: Way) => string | undefined): string =>
    [...new Set([before ?? after, after].map(say))].join(' → ');
  return (
    <>
      <Table label="Ways read" columns={['From', 'To', { name: 'Distance', numeric: true }, 'Country', null]}>
        {shown.map((way) => (
          <tr key={way.after.id}>
            <th scope="row">{names.get(way.after.fromId)}</th>
            <td>{names.get(way.after.toId)}</td>
            <td data-numeric>{change(way, ({ miles }) => formatDistance(miles, units))}</td>
            <td>{change(way, ({ countryId }) => byId(countries, countryId)?.name)}</td>
            <td data-fit>
              {way.before &&
                (way.before === way.after ? (
                  <Badge>Already here</Badge>
                ) : (
                  <Badge tone="info">Changes yours</Badge>
                ))}
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

/** The places and ways of lists, as they will be. */
export function ListPreview({
  lists,
  plan,
  choices,
  onChoose,
}: Choosing & { lists: ReadList[]; plan: WorldPlan }): ReactNode {
  const {
    listed: { places, ways },
    countries,
  } = plan;
  return (
    <>
      {ways.length > 0 && (
        <Card title={counted(ways.length, 'way')}>
          {lists.some((list) => list.ways.some(({ unit }) => !unit)) && (
            <Segmented
              label="Distances with no unit are in"
              options={UNITS}
              value={choices.unit}
              onChange={(unit) => onChoose({ unit })}
            />
          )}
          <Words
            words={terrainWords(lists, countries, choices.countryIds)}
            countries={countries}
            choices={choices}
            onChoose={onChoose}
          />
          <Ways {...plan} />
        </Card>
      )}
      {places.length > 0 && (
        <Card title={counted(places.length, 'place')}>
          <Places places={places} />
        </Card>
      )}
    </>
  );
}
