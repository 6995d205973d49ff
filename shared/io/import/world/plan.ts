import { byId, diff } from '../../../core';
import type { Country, Place, WholeCampaign, Way } from '../../../model';
import { apply, type SingleCommand } from '../../../play';
import {
  acrossOf,
  countryIdAt,
  hexAt,
  idsInPlay,
  pointOf,
  positionOf,
  regularGrid,
  type Start,
  unusedHome,
  usualStart,
  waysAt,
} from '../../../world';
import { type Adopted, adoptLists, type ListChoices } from './adopt';
import { type AdoptedMap, adoptMap, changedAmong, type MapChoices } from './adopt-map';
import { newLie } from './adopt-map/laid-on';
import { isSameLand } from './adopt-map/same-land';
import type { FoundMap } from './found-map';
import type { ReadList } from './read-list';

/** All that the GM says in the preview. */
export interface WorldChoices extends ListChoices, Omit<MapChoices, 'countryIds'> {
  /** Those that were made for the file's words. */
  newCountries: Country[];
  /** Where the party is put. Null leaves it where it is. */
  start?: Start | null;
}

export interface WorldPlan {
  map?: AdoptedMap;
  listed: { places: Adopted<Place>[]; ways: Adopted<Way>[] };
  /** With the new ones. */
  countries: Country[];
  /** Set if a group would not be on the map. `mayStay` if it still has somewhere to stand. */
  party?: { start: Start | null; mayStay: boolean };
  /** None, if the world is up to date. */
  commands: SingleCommand[];
}

function partyOf(
  whole: WholeCampaign,
  adopted: AdoptedMap,
  countries: readonly Country[],
  chosen: WorldChoices['start'],
): WorldPlan['party'] {
  const world = { ...whole.world, ...adopted.world };
  const positions = whole.groups.map(({ journey }) => positionOf({ journey, world: whole.world }));
  const isReplaced = whole.world.map !== null && !adopted.isSameLand;
  const off = positions.filter((at) => isReplaced || !pointOf(world, at));
  if (off.length === 0) return undefined;
  const mayStay = !off.some((at) => 'x' in at);
  // A party that is travelling the diagram's ways can go on doing so.
  const isStranded =
    isReplaced || off.every((at) => 'placeId' in at && waysAt(world.ways, at.placeId).length === 0);
  const isThere = (start: Start): boolean =>
    'placeId' in start
      ? Boolean(byId(world.places, start.placeId)?.onMap)
      : world.map.hexes !== null && countryIdAt(world.map.hexes, hexAt(world.map.grid, start.point)) !== null;
  const holds = chosen === null ? mayStay : chosen !== undefined && isThere(chosen);
  return {
    start: holds ? (chosen ?? null) : isStranded ? usualStart(adopted.world, countries) : null,
    mayStay,
  };
}

/** Hexes that were laid the wrong way for want of knowing are turned, when a file says how they lie. */
function reshaped(
  whole: WholeCampaign,
  found: FoundMap,
  choices: MapChoices,
): [WholeCampaign, SingleCommand[]] {
  const { map } = whole.world;
  const lie = map && isSameLand(found, whole.world, choices.isSameLand) && newLie(found, map);
  if (!map || !lie) return [whole, []];
  const command = {
    type: 'reshapeHexes',
    grid: regularGrid(lie, acrossOf(map.grid), map.grid.origin),
  } as const;
  const applied = apply(whole, command);
  return 'refusal' in applied ? [whole, []] : [applied.campaign, [command]];
}

/** A new campaign's party starts where the first way does, unless the list has a use for its empty Home. */
function leavingHome(
  whole: WholeCampaign,
  places: Place[],
  ways: Way[],
): { start?: Start; goneIds?: string[] } {
  const [home, placeId] = [unusedHome(whole), ways[0]?.fromId ?? places[0]?.id];
  const named = [...places.map(({ id }) => id), ...ways.flatMap(({ fromId, toId }) => [fromId, toId])];
  if (!home || !placeId || whole.world.map || named.includes(home.id)) return {};
  return { start: { placeId }, goneIds: [home.id] };
}

/** What importing a map and some lists would do to a campaign. Its commands make one step. */
export function planImport(
  campaign: WholeCampaign,
  { found, lists }: { found?: FoundMap; lists: readonly ReadList[] },
  choices: WorldChoices,
  newId: () => string,
): WorldPlan | { refusal: string } {
  const used = choices.newCountries.filter(({ id }) => Object.values(choices.countryIds).includes(id));
  const countries = [...campaign.library.countries, ...used];
  const [whole, commands] = found ? reshaped(campaign, found, choices) : [campaign, []];
  const map = found && adoptMap(found, { world: whole.world, countries, inPlay: idsInPlay(whole) }, choices);
  if (map && 'refusal' in map) return map;
  const party = map && partyOf(whole, map, countries, choices.start);
  const listed = adoptLists(lists, { world: map?.world ?? whole.world, countries }, choices, newId);

  if (
    map &&
    (party?.start ||
      diff(whole.world.map, map.world.map) ||
      map.command.places.length + map.command.ways.length > 0)
  ) {
    const home = party?.start ? unusedHome(whole) : undefined;
    const isUnused =
      home && ![...map.changes.places, ...listed.places].some(({ before }) => before?.id === home.id);
    const goneIds = [...(map.command.goneIds ?? []), ...(isUnused ? [home.id] : [])];
    commands.push({ ...map.command, goneIds, ...(party?.start && { start: party.start }) });
  }
  const [places, ways] = [changedAmong(listed.places), changedAmong(listed.ways)];
  if (places.length + ways.length > 0)
    commands.push({ type: 'addRegion', places, ways, ...(!map && leavingHome(whole, places, ways)) });
  if (commands.length > 0 && used.length > 0) commands.unshift({ type: 'shelve', countries: used });
  return { map, listed, countries, party, commands };
}
