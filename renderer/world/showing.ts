import type { WorldList } from '#shared/model';
import { goTo } from '../ui';

/** A place or a way. Their ids are apart, so an id alone does not say which. */
export interface Feature {
  list: WorldList;
  id: string;
}

/** A hex's id is its key. */
export type MapFeature = Feature | { list: 'hexes'; id: string };

export function showInList({ list, id }: Feature): void {
  goTo('world', { tab: list, id });
}

export function showOnDiagram(feature: Feature | undefined): void {
  goTo('world', { tab: 'diagram', id: feature && `${feature.list}/${feature.id}` });
}

export function showOnMap(feature: MapFeature | undefined): void {
  goTo('world', { tab: 'map', id: feature && `${feature.list}/${feature.id}` });
}

/** What `showOnDiagram` was last given. */
export function featureIn({ id = '' }: { id?: string }): Feature | undefined {
  const list = (['places', 'ways'] as const).find((each) => id.startsWith(`${each}/`));
  return list && { list, id: id.slice(list.length + 1) };
}

/** What `showOnMap` was last given. */
export function mapFeatureIn({ id = '' }: { id?: string }): MapFeature | undefined {
  return id.startsWith('hexes/') ? { list: 'hexes', id: id.slice('hexes/'.length) } : featureIn({ id });
}
