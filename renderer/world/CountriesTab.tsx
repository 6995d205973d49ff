import { Copy, Trash2, Trees } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, someNames } from '#shared/core';
import { groupBy } from '#shared/core/text';
import { type Country, TERRAINS, type Way } from '#shared/model';
import { formatDistance } from '#shared/world';
import { useCampaign } from '../store';
import {
  EmptyState,
  IconButton,
  NumberField,
  optionsOf,
  Panel,
  Row,
  Select,
  Switch,
  Text,
  TextField,
} from '../ui';
import {
  act,
  type Chosen,
  CommandDialog,
  controlsOf,
  DistanceField,
  FigureFields,
  ShelfView,
  TERRAIN_LOOKS,
} from '../widgets';

const LOOKS = TERRAINS.map((value) => ({ value, ...TERRAIN_LOOKS[value] }));

/** A country's ways and hexes outlive it, so the GM says what they have instead. */
function RemoveCountry({
  country,
  ways,
  isPainted,
  onClose,
}: {
  country: Country;
  ways: Way[];
  isPainted: boolean;
  onClose: () => void;
}): ReactNode {
  const { id, name, terrain } = country;
  const others = useCampaign(({ library }) => library.countries.filter((other) => other.id !== id));
  const [byId, setById] = useState(others.find((other) => other.terrain === terrain)?.id);
  const label = `Remove ${name}`;
  return (
    <CommandDialog
      title={`${label}?`}
      size="small"
      verb="Remove"
      button={{ variant: 'danger' }}
      cancel="Keep it"
      command={
        byId
          ? {
              type: 'batch',
              label,
              commands: [
                { type: 'replaceCountry', id, byId },
                { type: 'unshelve', shelf: 'countries', id },
              ],
            }
          : 'Choose another country to take its place.'
      }
      onClose={onClose}
    >
      {ways.length > 0 && (
        <Text as="p">
          It has {counted(ways.length, 'way')}: {someNames(ways)}. They move to the country that you choose,
          and keep whatever you changed on them.
        </Text>
      )}
      {isPainted && <Text as="p">Its hexes on the map are painted with another country.</Text>}
      <Select label="Country instead" autoFocus options={optionsOf(others)} value={byId} onChange={setById} />
    </CommandDialog>
  );
}

function CountryEditor({
  record: country,
  edit,
  duplicate,
  ways,
}: Chosen<'countries'> & { ways: Way[] }): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const { field, choice, toggle } = controlsOf(country, edit);
  const hasHexes = useCampaign(({ world }) => !!world.map?.hexes);
  const isPainted = useCampaign(({ world }) => world.map?.hexes?.countryIds.includes(country.id) ?? false);
  const remove = (): unknown =>
    ways.length > 0 || isPainted
      ? setRemoving(true)
      : act({ type: 'unshelve', shelf: 'countries', id: country.id });
  return (
    <Panel aria-label={country.name}>
      <Row wrap={false} align="start" gap={1}>
        <TextField {...field('name', 'Name')} hideLabel variant="title" />
        <IconButton icon={Copy} adds label="Duplicate" onPress={duplicate} />
        <IconButton icon={Trash2} label="Remove" onPress={remove} />
      </Row>
      <Row align="start">
        <Select {...choice('terrain', 'Terrain')} options={LOOKS} width={200} />
        <DistanceField {...field('footPace', 'A day on foot')} />
        {hasHexes && <NumberField {...field('navigationDc', 'Navigation DC')} />}
      </Row>
      {hasHexes && (
        <Switch
          {...toggle('impassable', 'Impassable')}
          description="Its hexes can be crossed only by a way."
        />
      )}
      <FigureFields country={country} onChange={edit} />
      <Text as="p" size="small" tone="faint">
        {ways.length > 0
          ? `Changes here apply to ${someNames(ways)}, except where you changed the way itself.`
          : 'No way runs through it yet.'}
      </Text>
      {isRemoving && (
        <RemoveCountry
          country={country}
          ways={ways}
          isPainted={isPainted}
          onClose={() => setRemoving(false)}
        />
      )}
    </Panel>
  );
}

export function CountriesTab(): ReactNode {
  const ways = groupBy(
    useCampaign(({ world }) => world.ways),
    ({ countryId }) => countryId,
  );
  const units = useCampaign(({ rules }) => rules.units);
  return (
    <ShelfView
      shelf="countries"
      describe={({ id, footPace }) =>
        `${formatDistance(footPace, units)} a day · ${counted(ways.get(id)?.length ?? 0, 'way')}`
      }
      empty={
        <EmptyState icon={Trees} title="No countries">
          Every way runs through one. Press “New country” to write one.
        </EmptyState>
      }
    >
      {(chosen) => <CountryEditor {...chosen} ways={ways.get(chosen.record.id) ?? []} />}
    </ShelfView>
  );
}
