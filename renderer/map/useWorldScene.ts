import { useMemo } from 'react';
import type { Campaign, Place, Way } from '#shared/model';
import { boxOfPicture, lineOfWay } from '#shared/world';
import { useCampaign, usePicture } from '../store';
import { type ScenePlace, type MapScene, type SceneWay, wayKindOf } from './scene';

function pinned(places: Place[]): ScenePlace[] {
  const all: ScenePlace[] = [];
  for (const { id, name, kind, onMap: at, hiddenDc, passThrough } of places) {
    const isJunction = passThrough && kind === 'crossroads';
    if (at) all.push({ id, name, kind, at, isJunction, needsSearch: hiddenDc !== null });
  }
  return all;
}

function drawn(ways: Way[], places: Place[], countries: Campaign['library']['countries']): SceneWay[] {
  const kinds = new Map(countries.map(({ id, terrain }) => [id, wayKindOf(terrain)]));
  const all: SceneWay[] = [];
  for (const way of ways) {
    const line = lineOfWay(places, way);
    if (line) all.push({ id: way.id, name: way.name, kind: kinds.get(way.countryId) ?? 'trail', line });
  }
  return all;
}

/** A world that is not yet the campaign's, drawn without its picture. */
export function sceneOf(
  { map, places, ways }: { map: MapScene['map']; places: Place[]; ways: Way[] },
  countries: Campaign['library']['countries'],
): MapScene {
  return { map, countries, pictures: [], places: pinned(places), ways: drawn(ways, places, countries) };
}

/** The open campaign's map as the GM sees it. Undefined if it has none. `showsFog` veils what the players do not know. */
export function useWorldScene({ showsFog = false } = {}): MapScene | undefined {
  const map = useCampaign(({ world }) => world.map);
  const picture = usePicture(map?.picture?.hash);
  const allPlaces = useCampaign(({ world }) => world.places);
  const allWays = useCampaign(({ world }) => world.ways);
  const countries = useCampaign(({ library }) => library.countries);
  const units = useCampaign(({ rules }) => rules.units);
  const knownPlaces = useCampaign(({ known }) => known.places);
  const known = useCampaign((campaign) => (showsFog ? campaign.known.hexes : undefined));
  const places = useMemo(() => pinned(allPlaces), [allPlaces]);
  const knownIds = useMemo(() => new Set(knownPlaces), [knownPlaces]);
  const ways = useMemo(() => drawn(allWays, allPlaces, countries), [allWays, allPlaces, countries]);
  return useMemo(() => {
    if (!map) return undefined;
    const pictures =
      map.picture && picture instanceof Blob
        ? [{ key: map.picture.hash, blob: picture, box: boxOfPicture(map.picture) }]
        : [];
    const fog = known && { known, isOpaque: false };
    return {
      map,
      countries,
      pictures,
      awaitsPicture: picture === 'loading',
      places,
      knownIds,
      ways,
      units,
      fog,
    };
  }, [map, countries, picture, places, knownIds, ways, units, known]);
}
