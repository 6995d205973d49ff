import { useMemo } from 'react';
import type { Campaign, Place, Way } from '#shared/model';
import { boxOfPicture } from '#shared/world';
import { useCampaign, usePicture } from '../store';
import { type ScenePlace, type MapScene, type SceneWay, wayKindOf } from './scene';

function pinned(places: Place[], knownIds: string[]): ScenePlace[] {
  const known = new Set(knownIds);
  return places.flatMap(({ id, name, kind, onMap: at, hiddenDc, passThrough }) => {
    const isUnknown = !known.has(id);
    const isJunction = passThrough && kind === 'crossroads';
    return at ? { id, name, kind, at, isUnknown, isJunction, isHidden: isUnknown && hiddenDc !== null } : [];
  });
}

function drawn(ways: Way[], places: Place[], countries: Campaign['library']['countries']): SceneWay[] {
  const points = new Map(places.map(({ id, onMap }) => [id, onMap]));
  const kinds = new Map(countries.map(({ id, terrain }) => [id, wayKindOf(terrain)]));
  return ways.flatMap(({ id, name, fromId, toId, bends, countryId }) => {
    const [from, to] = [points.get(fromId), points.get(toId)];
    return from && to ? { id, name, kind: kinds.get(countryId) ?? 'trail', line: [from, ...bends, to] } : [];
  });
}

/** A world that is not yet the campaign's, drawn without its picture. */
export function sceneOf(
  { map, places, ways }: { map: MapScene['map']; places: Place[]; ways: Way[] },
  countries: Campaign['library']['countries'],
): MapScene {
  const all = places.map(({ id }) => id);
  return { map, countries, pictures: [], places: pinned(places, all), ways: drawn(ways, places, countries) };
}

/** The open campaign's map as the GM sees it. Undefined if it has none. `showsFog` veils what the players do not know. */
export function useWorldScene({ showsFog = false } = {}): MapScene | undefined {
  const map = useCampaign(({ world }) => world.map);
  const picture = usePicture(map?.picture?.hash);
  const allPlaces = useCampaign(({ world }) => world.places);
  const allWays = useCampaign(({ world }) => world.ways);
  const countries = useCampaign(({ library }) => library.countries);
  const units = useCampaign(({ rules }) => rules.units);
  const knownIds = useCampaign(({ known }) => known.places);
  const known = useCampaign((campaign) => (showsFog ? campaign.known.hexes : undefined));
  const places = useMemo(() => pinned(allPlaces, knownIds), [allPlaces, knownIds]);
  const ways = useMemo(() => drawn(allWays, allPlaces, countries), [allWays, allPlaces, countries]);
  return useMemo(() => {
    if (!map) return undefined;
    const pictures =
      map.picture && picture instanceof Blob
        ? [{ key: map.picture.hash, blob: picture, box: boxOfPicture(map.picture) }]
        : [];
    const fog = known && { known, isOpaque: false };
    return { map, countries, pictures, awaitsPicture: picture === 'loading', places, ways, units, fog };
  }, [map, countries, picture, places, ways, units, known]);
}
