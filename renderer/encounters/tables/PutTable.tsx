import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Leg, Place, Table, Way } from '#shared/model';
import { chanceOfEncounter, type Placing, withTablePlaced } from '#shared/rules/encounters';
import { needsQuietShare } from '#shared/rules/places';
import { atlasOf, currentPlace, legOfWay } from '#shared/world';
import { useCampaign } from '../../store';
import {
  Dialog,
  Notice,
  NumberField,
  type Option,
  optionsOf,
  percent,
  Row,
  Segmented,
  Select,
  Text,
  toast,
  useByName,
} from '../../ui';
import { CommandDialog, useForm } from '../../widgets';

const WHEN = [
  { value: 'both', label: 'Day and night' },
  { value: 'day', label: 'By day' },
  { value: 'night', label: 'By night' },
] as const;
const TARGETS = [
  { value: 'way', label: 'A way' },
  { value: 'country', label: 'A country' },
  { value: 'place', label: 'Inside a place' },
] as const;
type Target = (typeof TARGETS)[number]['value'];
const PER_CENT = { unit: '%', min: 0, max: 100, step: 5 };

interface PutTableProps {
  title: string;
  tables: readonly Table[];
  onClose: () => void;
  children?: ReactNode;
}

function Odds({ leg }: { leg: Leg }): ReactNode {
  const odds = useCampaign((campaign) => chanceOfEncounter(campaign, leg));
  if (leg.transport) return <Notice>There are no encounter checks aboard {leg.transport.name}.</Notice>;
  if (!odds) return null;
  return (
    <Text as="p" tone="soft">
      The chance of at least one encounter is then <b>{percent(odds.inADay)}</b> a day, and{' '}
      <b>{percent(odds.overLeg)}</b> over the way.
    </Text>
  );
}

/** Each with its ends, since several ways may have one name. */
function wayOptions(ways: readonly Way[], places: readonly Place[]): Option<string>[] {
  const names = new Map(places.map(({ id, name }) => [id, name]));
  return ways.map(({ id, name, fromId, toId }) => ({
    value: id,
    label: name,
    description: `${names.get(fromId)} – ${names.get(toId)}`,
  }));
}

export function PutTable({ title, tables, onClose, children }: PutTableProps): ReactNode {
  const campaign = useCampaign(({ world, library, journey }) => ({ world, library, journey }));
  const { world, library, journey } = campaign;
  const [chosen, { choice, draft }] = useForm<Partial<Placing> & { on?: Target; id?: string }>(
    'put a table',
    {},
    tables.map((each) => each.id),
  );
  const { tableId = null, id = null, when = 'both', on = world.ways.length > 0 ? 'way' : 'country' } = chosen;
  const table = byId(tables, tableId) ?? tables[0];
  // Those on the route come first.
  const ways = [
    ...new Set([...journey.ahead.flatMap(({ wayId }) => byId(world.ways, wayId) ?? []), ...world.ways]),
  ];
  const way = byId(ways, id) ?? ways.find(({ transport }) => !transport) ?? ways[0];
  const leg = way && on === 'way' ? legOfWay(atlasOf(campaign), way) : undefined;
  const country =
    byId(library.countries, id) ?? byId(library.countries, way?.countryId ?? null) ?? library.countries[0];
  const target = leg ?? country;
  const places = useByName(world.places);
  const hereId = useCampaign((campaign) => currentPlace(campaign)?.id ?? null);
  const place = byId(places, id) ?? byId(places, hereId) ?? places[0];

  if (!table || !target)
    return (
      <Dialog title={title} onClose={onClose} verb="Done" button={{ autoFocus: true }}>
        {children}
        <Text as="p">There is no country yet. Add one on the World screen, and choose its tables there.</Text>
      </Dialog>
    );

  const targets = TARGETS.filter(({ value }) => ({ way, country, place })[value]);
  const choices = (label: string, options: Option<string>[], value: string): ReactNode => (
    <Row align="start">
      <Select {...choice('tableId', 'Table')} options={optionsOf(tables)} value={table.id} />
      <Segmented {...choice('on', 'For')} options={targets} value={on} />
      <Select
        {...choice('id', label)}
        options={options}
        value={value}
        description={options.find((option) => option.value === value)?.description}
      />
    </Row>
  );
  const frame = ({ name }: { name: string }) => ({
    title,
    cancel: 'Not now',
    onPlayed: () => toast(`${name} now uses ${table.name}.`, { tone: 'good' }),
    onClose,
  });

  if (on === 'place')
    return (
      place && (
        <CommandDialog
          {...frame(place)}
          verb="Put it in the place"
          command={{ type: 'editPlace', id: place.id, changes: { tableId: table.id } }}
        >
          {children}
          {choices('Place', optionsOf(places), place.id)}
          <Text as="p" tone="soft">
            It is checked as the party explores, once you press Go inside there.
          </Text>
        </CommandDialog>
      )
    );

  const placing = { ...chosen, tableId: table.id, when };
  const next = withTablePlaced(library, target, placing);
  const needsShare = needsQuietShare(library, next);
  return (
    <CommandDialog
      {...frame(target)}
      verb={`Put it on the ${on}`}
      command={{ type: 'putTable', ...placing, on, id: target.id }}
    >
      {children}
      {leg
        ? choices('Way', wayOptions(ways, places), target.id)
        : choices('Country', optionsOf(library.countries), target.id)}
      <Row align="start" gap={3}>
        <Segmented {...choice('when', 'When')} options={WHEN} value={when} />
        <NumberField {...draft('checksPerDay', 'Checks a day')} min={1} max={6} value={next.checksPerDay} />
        {needsShare && (
          <NumberField {...draft('quietShare', 'No encounter on')} {...PER_CENT} value={next.quietShare} />
        )}
      </Row>
      {needsShare && (
        <Text as="p" tone="soft">
          Every row of this table is an encounter, so that share of checks finds nothing instead.
        </Text>
      )}
      {when === 'day' && next.nightTableId === null && (
        <Text as="p" tone="soft">
          The {on} has no night table, so this one serves after dark until it is given one.
        </Text>
      )}
      {leg ? (
        <Odds leg={{ ...leg, ...next }} />
      ) : (
        <Text as="p" tone="soft">
          Every way through {target.name} will use it, except those with tables of their own.
        </Text>
      )}
    </CommandDialog>
  );
}
