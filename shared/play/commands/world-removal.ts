import { byId, mustFind, peek, refuse, removeWhere } from '../../core';
import {
  campaignSchema,
  id,
  type Market,
  marketSchema,
  placeSchema,
  repoint,
  type WholeCampaign,
  type WorldList,
  worldReferencesIn,
} from '../../model';
import { fromLibrary, type Play } from '../../rules/engine';
import { mergeOutbreaks } from '../../rules/outbreaks';
import { ownAfter } from '../../rules/places';
import { countryIdOf, endsOf, followPin, type Removal, removalOf, wholeOf } from '../../world';
import { checked, command } from '../command';
import { reportChangeAhead } from './world';

/** Splicing would make a draft of every later record, and immer looks inside a new list unless it is frozen. */
export function without<Item extends { id: string }>(items: Item[], gone: readonly { id: string }[]): Item[] {
  const ids = new Set(gone.map((item) => item.id));
  return Object.freeze(peek(items).filter((item) => !ids.has(item.id))) as Item[];
}

function takeOut(whole: WholeCampaign, { inTheWay, ways, belongings }: Removal): void {
  if (inTheWay) refuse(`${inTheWay.name} is there now. Move on first.`);
  for (const belonging of belongings.toReversed()) repoint(whole, belonging, null);
  whole.world.ways = without(whole.world.ways, ways);
}

function remove(play: Play, list: WorldList, id: string): void {
  const whole = wholeOf(play.campaign);
  const removal = removalOf(peek(whole), list, id);
  reportChangeAhead(play, ({ wayId }) => removal.ways.some((way) => way.id === wayId));
  for (const { group, kept } of removal.cuts) {
    const { journey } = mustFind(whole.groups, group.id, 'group');
    journey.ahead.splice(kept);
    if (kept === 0) journey.going = 'waiting';
  }
  takeOut(whole, removal);
  if (list === 'places') whole.world.places = without(whole.world.places, [{ id }]);
}

/** Where both say something, the one that is kept has the last word. */
function mergedMarket(gone: Market, kept: Market): Market {
  const wares = [
    ...(kept.wares ?? []),
    ...(gone.wares ?? []).filter((ware) => !byId(kept.wares ?? [], ware.id)),
  ];
  return { ...gone, ...kept, prices: { ...gone.prices, ...kept.prices }, wares };
}

function merge(whole: WholeCampaign, id: string, intoId: string): void {
  const isEither = (other: string): boolean => other === id || other === intoId;
  for (const way of peek(whole.world.ways).filter(({ fromId, toId }) => isEither(fromId) && isEither(toId))) {
    takeOut(whole, removalOf(peek(whole), 'ways', way.id));
    for (const { journey } of whole.groups) {
      if (journey.ahead[0]?.wayId === way.id) journey.going = 'waiting';
      removeWhere(journey.ahead, ({ wayId }) => wayId === way.id);
    }
  }
  for (const use of worldReferencesIn(
    campaignSchema,
    peek(whole),
    (list, other) => list === 'places' && other === id,
  ))
    repoint(whole, use, intoId);
  mergeOutbreaks(whole, id, intoId);
  for (const { journey, known } of whole.groups) {
    known.places = [...new Set(known.places)];
    for (const stretch of journey.ahead)
      if (stretch.wayId !== null && stretch.toId === id) stretch.toId = intoId;
    for (const end of endsOf(journey)) if ('placeId' in end && end.placeId === id) end.placeId = intoId;
  }
  const [gone, kept] = [
    peek(mustFind(whole.world.places, id, 'place')),
    mustFind(whole.world.places, intoId, 'place'),
  ];
  kept.notes = checked(
    placeSchema.shape.notes,
    [...new Set([kept.notes, gone.notes])].filter(Boolean).join('\n\n'),
  );
  kept.onMap ??= gone.onMap;
  if (gone.tableId && !kept.tableId)
    Object.assign(kept, { tableId: gone.tableId, quietShare: gone.quietShare });
  if (gone.market) kept.market = checked(marketSchema, mergedMarket(gone.market, peek(kept.market ?? {})));
  whole.world.places = without(whole.world.places, [gone]);
  followPin(whole, intoId);
}

export const worldRemovalCommands = {
  removePlace: command(
    { id },
    ({ id }, { world }) => `Remove ${mustFind(world.places, id, 'place').name}`,
    (play, { id }) => remove(play, 'places', id),
  ),

  removeWay: command(
    { id },
    ({ id }, { world }) => `Remove ${mustFind(world.ways, id, 'way').name}`,
    (play, { id }) => remove(play, 'ways', id),
  ),

  /** One place takes over the ways, notes and belongings of another. Any way between the two goes. */
  mergePlaces: command(
    { id, intoId: id },
    ({ id, intoId }, { world: { places } }) =>
      `Merge ${mustFind(places, id, 'place').name} into ${mustFind(places, intoId, 'place').name}`,
    ({ campaign }, { id, intoId }) => {
      if (id === intoId) refuse('Choose another place.');
      merge(wholeOf(campaign), id, intoId);
    },
  ),

  /** Gives every way and hex of one country another, as before removing it. */
  replaceCountry: command(
    { id, byId: id },
    ({ id }, campaign) => `Replace ${fromLibrary(campaign, 'countries', id).name}`,
    (play, { id, byId: otherId }) => {
      const { campaign } = play;
      const [library, ways] = [peek(campaign.library), peek(campaign.world.ways)];
      const [old, country] = [
        mustFind(library.countries, id, 'country'),
        mustFind(library.countries, otherId, 'country'),
      ];
      reportChangeAhead(play, (hop) => countryIdOf({ ways }, hop) === id);
      const painted = campaign.world.map?.hexes?.countryIds ?? [];
      for (const [slot, other] of painted.entries()) if (other === id) painted[slot] = otherId;
      for (const way of ways.filter(({ countryId }) => countryId === id))
        Object.assign(mustFind(campaign.world.ways, way.id, 'way'), {
          countryId: otherId,
          own: ownAfter(library, { before: { ...old, ...way.own }, country, own: way.own }, {}),
        });
    },
  ),
};
