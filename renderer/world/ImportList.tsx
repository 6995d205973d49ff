import { type ReactNode, useMemo, useState } from 'react';
import { byId, counted, listed, type Refusal, someNames, titled } from '#shared/core';
import { type Adopted, adoptLists, LIST_UNITS, type ListChoices, terrainWords } from '#shared/io/import';
import type { Place, Way } from '#shared/model';
import { formatDistance } from '#shared/world';
import {
  type Brought,
  ImportDialog,
  IntakeFields,
  Problems,
  SourceAccount,
  SourceSections,
  useIntake,
} from '../intake';
import { dispatch, useCampaign } from '../store';
import { Badge, Card, newId, Row, Segmented, Select, Table, Text, toast, useShowMore } from '../ui';

const EXAMPLE = `Alder to Brack, 40 mi, forest
Brack to Cobb, 25 mi, road
Cobb: a walled town with one gate`;
const OPTIONS = {};
const UNITS = LIST_UNITS.map((value) => ({ value, label: value === 'km' ? 'Kilometres' : titled(value) }));
const AT_A_TIME = 100;
const MOST_NAMED = 100;

function changed<Item>(adopted: Adopted<Item>[]): Item[] {
  return adopted.filter(({ after, before }) => after !== before).map(({ after }) => after);
}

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

function Ways({ ways, places }: { ways: Adopted<Way>[]; places: Adopted<Place>[] }): ReactNode {
  const { countries, units } = useCampaign(({ library, rules }) => ({
    countries: library.countries,
    units: rules.units,
  }));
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

/** Previews a list of places, a list of ways or a table of distances, and adds it to the world. */
export function ImportList({ brought, onClose }: { brought: Brought; onClose: () => void }): ReactNode {
  const intake = useIntake('places', OPTIONS, brought);
  const held = useCampaign(({ world, library }) => ({ world, countries: library.countries }));
  const inKilometres = useCampaign(({ rules }) => rules.units === 'kilometres');
  const [choices, setChoices] = useState<ListChoices>({
    unit: inKilometres ? 'km' : 'miles',
    countryIds: {},
  });
  const lists = useMemo(() => intake.readings.map(({ read }) => read), [intake.readings]);
  const adopted = useMemo(() => adoptLists(lists, held, choices, newId), [lists, held, choices]);
  const [places, ways] = [changed(adopted.places), changed(adopted.ways)];
  const chosen = listed([
    ...(places.length > 0 ? [counted(places.length, 'place')] : []),
    ...(ways.length > 0 ? [counted(ways.length, 'way')] : []),
  ]);
  const countries = held.countries.map(({ id, name }) => ({ value: id, label: name }));

  function keep(): Refusal | undefined {
    const refused = dispatch({ type: 'addRegion', places, ways });
    if (refused) return refused;
    toast(`Imported ${chosen}.`, { tone: 'good' });
    onClose();
    return undefined;
  }

  return (
    <ImportDialog
      noun="list"
      title="Import places and ways"
      count={places.length + ways.length}
      chosen={chosen}
      intake={intake}
      onKeep={keep}
      onClose={onClose}
    >
      <IntakeFields intake={intake} label="Paste a list" example={EXAMPLE}>
        A list of places, a table with From, To and Miles, or a table of distances: text, CSV, Markdown or
        Excel.
      </IntakeFields>
      <SourceSections intake={intake}>
        {({ read }: (typeof intake.readings)[number]) => (
          <>
            <Problems problems={read.problems} />
            <SourceAccount account={read.account} />
          </>
        )}
      </SourceSections>
      {adopted.ways.length > 0 && (
        <Card title={counted(adopted.ways.length, 'way')}>
          <Row align="start">
            {lists.some((list) => list.ways.some(({ unit }) => !unit)) && (
              <Segmented
                label="Distances with no unit are in"
                options={UNITS}
                value={choices.unit}
                onChange={(unit) => setChoices({ ...choices, unit })}
              />
            )}
            {terrainWords(lists, held.countries, choices.countryIds)
              .slice(0, AT_A_TIME)
              .map(({ key, word, country, isGuess }) => (
                <Select
                  key={key}
                  label={word ? `“${word}” is` : 'With no country given'}
                  description={word && isGuess ? 'No country has this name.' : undefined}
                  width={180}
                  options={countries}
                  value={country?.id}
                  onChange={(id) =>
                    setChoices({ ...choices, countryIds: { ...choices.countryIds, [key]: id } })
                  }
                />
              ))}
          </Row>
          <Ways {...adopted} />
        </Card>
      )}
      {adopted.places.length > 0 && (
        <Card title={counted(adopted.places.length, 'place')}>
          <Places places={adopted.places} />
        </Card>
      )}
    </ImportDialog>
  );
}
