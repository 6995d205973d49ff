import { type ReactNode, useMemo, useState } from 'react';
import { titled } from '#shared/core';
import { hasWords } from '#shared/core/text';
import { gatherPack, isOwnRecord, PACK_LISTS, PACK_SETTINGS, packKey } from '#shared/io/file';
import { CARRIED_LISTS, SHELVES } from '#shared/model';
import { carriedBy } from '#shared/play';
import { currentCampaign, useCampaign } from '../store';
import { Button, Checkbox, Chips, Dialog, type Option, Row, SearchField, Spacer, Text } from '../ui';
import { describeKinds, savePack } from './packFiles';

/** A bestiary would bury the other shelves. Searching reaches the rest. */
const MOST_CHIPS = 60;
const SETTINGS = (['calendar', 'rules'] as const).map((value) => ({ value, label: PACK_SETTINGS[value] }));

export function MakePack({ onClose }: { onClose: () => void }): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const places = useCampaign(({ world }) => world.places);
  const carried = useCampaign(carriedBy);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const [query, setQuery] = useState('');
  const [onlyMine, setOnlyMine] = useState(false);
  const hasMap = useCampaign(({ world }) => world.map !== null);
  const [wantsMap, setWantsMap] = useState<boolean>();
  const withMap = wantsMap ?? places.some(({ id }) => chosen.has(packKey('places', id)));
  const wanted = query.trim();
  const groups = useMemo(() => {
    const shelves = SHELVES.map((shelf) => ({
      title: titled(shelf),
      options: library[shelf]
        .filter((record) => !onlyMine || isOwnRecord(shelf, record))
        .map(({ id, name }) => ({ value: packKey(shelf, id), label: name })),
    }));
    const region = (['places', ...CARRIED_LISTS] as const).map((list) => ({
      title: titled(list),
      options: { places, ...carried }[list].map(({ id, name }) => ({
        value: packKey(list, id),
        label: name,
      })),
    }));
    return [...region, { title: 'Settings', options: onlyMine ? [] : SETTINGS }, ...shelves]
      .map(({ title, options }) => ({
        title,
        options: options.filter(({ label }) => hasWords(label, wanted)),
      }))
      .filter(({ options }) => options.length > 0);
  }, [library, places, carried, onlyMine, wanted]);
  const pack = useCampaign((campaign) => gatherPack(campaign, withMap ? [...chosen, 'map'] : chosen));
  const summary = describeKinds([
    ...PACK_LISTS.flatMap((list) => ({ ...pack.library, ...pack.region })[list]?.map(() => list) ?? []),
    ...SETTINGS.map(({ value }) => value).filter((setting) => pack[setting]),
    ...(pack.region?.map ? (['map'] as const) : []),
  ]);

  function choose(among: Option<string>[], keys: string[]): void {
    const offered = new Set(among.map(({ value }) => value));
    setChosen(new Set([...[...chosen].filter((key) => !offered.has(key)), ...keys]));
  }

  function clear(): void {
    setChosen(new Set());
    setWantsMap(undefined);
  }

  async function save(): Promise<void> {
    if (await savePack(currentCampaign().name, pack)) onClose();
  }

  return (
    <Dialog
      title="Make a pack"
      size="large"
      onClose={onClose}
      actions={
        <>
          <Text tone="soft">{summary ? `It will hold ${summary}.` : 'Nothing is chosen yet.'}</Text>
          <Spacer />
          <Button variant="primary" isDisabled={!summary} onPress={() => void save()}>
            Save the pack
          </Button>
        </>
      }
    >
      <Text as="p" tone="soft">
        Whatever your choices need comes along: places bring the ways between them and the people in them, a
        way its country, a country its tables, and a table its creatures.
        {hasMap && ' The map goes whole, with its picture and your notes on its hexes.'}
      </Text>
      <Row>
        <SearchField label="Search" value={query} onChange={setQuery} />
        <Checkbox label="Only mine" isSelected={onlyMine} onChange={setOnlyMine} />
        {hasMap && <Checkbox label="With the map" isSelected={withMap} onChange={setWantsMap} />}
        <Spacer />
        <Button
          onPress={() =>
            choose(
              [],
              places.map(({ id }) => packKey('places', id)),
            )
          }
        >
          Choose every place
        </Button>
        <Button isDisabled={!summary} onPress={clear}>
          Clear
        </Button>
        <Button
          onPress={() =>
            choose(
              [],
              groups.flatMap(({ options }) => options.map(({ value }) => value)),
            )
          }
        >
          {onlyMine || wanted ? 'Choose all of these' : 'Choose everything'}
        </Button>
      </Row>
      {groups.length === 0 && <Text tone="faint">Nothing matches.</Text>}
      {groups.map(({ title, options }) => {
        const shown = options.slice(0, MOST_CHIPS);
        return (
          <Chips
            key={title}
            label={title}
            description={
              shown.length < options.length
                ? `Search to find the other ${options.length - shown.length}.`
                : undefined
            }
            options={shown}
            value={shown.map(({ value }) => value).filter((key) => chosen.has(key))}
            onChange={(keys) => choose(shown, keys)}
          />
        );
      })}
    </Dialog>
  );
}
