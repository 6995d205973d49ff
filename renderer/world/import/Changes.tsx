import type { ReactNode } from 'react';
import { counted, diff, listed, someNames } from '#shared/core';
import type { Adopted, AdoptedMap, MapChanges } from '#shared/io/import';
import { Text } from '../../ui';

const MOST_NAMED = 12;

const added = <Item,>(all: Adopted<Item>[]): Item[] =>
  all.filter(({ before }) => !before).map(({ after }) => after);
const altered = <Item,>(all: Adopted<Item>[]): Required<Adopted<Item>>[] =>
  all.flatMap(({ before, after }) => (before && before !== after ? { before, after } : []));
const some = (count: number, one: string, many?: string): string[] =>
  count > 0 ? [counted(count, one, many)] : [];

function placeChanges({ places }: MapChanges): { name: string }[] {
  return altered(places).map(({ before, after }) => {
    const what = [
      before.name !== after.name && `was ${before.name}`,
      diff(before.onMap, after.onMap) && (before.onMap ? 'moved' : 'pinned'),
      before.notes !== after.notes && 'notes',
    ].filter(Boolean);
    return { name: what.length > 0 ? `${after.name} (${what.join(', ')})` : after.name };
  });
}

/** "12 hexes, 3 places and 2 ways". */
export function sizeOf({ changes: { places, ways, repainted, noted } }: AdoptedMap): string {
  return listed([
    ...some(repainted, 'hex', 'hexes'),
    ...some(places.length, 'place'),
    ...some(ways.length, 'way'),
    ...some(noted, 'hex note'),
  ]);
}

export function changesMade(map: AdoptedMap): string {
  if (!map.isSameLand) return `Imported ${sizeOf(map) || 'the map'}.`;
  const { places, ways, gone, repainted, noted } = map.changes;
  const parts = [
    ...some(repainted, 'hex', 'hexes'),
    ...some(added(places).length + altered(places).length + gone.places.length, 'place'),
    ...some(added(ways).length + altered(ways).length + gone.ways.length, 'way'),
    ...some(noted, 'hex note'),
  ];
  return `Updated ${listed(parts) || 'the map'}.`;
}

/** What an import does to what the world already has. */
export function Changes({
  map: { changes, isSameLand },
  isUpToDate,
}: {
  map: AdoptedMap;
  isUpToDate: boolean;
}): ReactNode {
  const { places, ways, gone, kept, repainted, noted } = changes;
  const named = (items: readonly { name: string }[]): string[] =>
    items.length > 0 ? [someNames(items, MOST_NAMED)] : [];
  const lines = {
    New: isSameLand ? [...named(added(places)), ...some(added(ways).length, 'way')] : [],
    Changed: [
      ...named(placeChanges(changes)),
      ...(isSameLand
        ? [
            ...some(repainted, 'hex', 'hexes'),
            ...some(noted, 'hex note'),
            ...some(altered(ways).length, 'way'),
          ]
        : []),
    ],
    Removed: [...named(gone.places), ...some(gone.ways.length, 'way')],
    'No longer in the file, but kept for your notes or play': [
      ...named(kept.places),
      ...some(kept.ways.length, 'way'),
    ],
  };
  if (isUpToDate) return <Text as="p">Your world already has everything in this file.</Text>;
  return Object.entries(lines).map(
    ([title, parts]) =>
      parts.length > 0 && (
        <Text key={title} as="p">
          <Text strong>{title}: </Text>
          {parts.join('; ')}
        </Text>
      ),
  );
}
