import { byId, mustFind, oncePer, peek } from '../../core';
import type { Campaign, Way } from '../../model';
import { currentPlace } from '../../world';
import type { Play } from '../engine';
import { knowsPlace, setKnown } from './known';

/** A new list, since a run shares the old one, and an edited draft would be copied at each dawn. */
function toggled(ways: readonly Way[], way: Way): Way[] {
  const { closed, ...open } = way;
  const changed = closed ? open : { ...open, closed: true };
  return Object.freeze(ways.map((other) => (other === way ? changed : other))) as Way[];
}

const toggles = new WeakMap<readonly Way[], Map<string, Way[]>>();

/** Every run of a forecast gets the same list, so that what is worked out from it, such as its network, is made once. */
function toggledForRuns(ways: Way[], way: Way): Way[] {
  const known = toggles.get(ways) ?? new Map<string, Way[]>();
  const after = known.get(way.id) ?? toggled(ways, way);
  toggles.set(ways, known.set(way.id, after));
  if (!toggles.has(after)) toggles.set(after, new Map([[way.id, ways]]));
  return after;
}

/** Closes a way to travellers and disease alike, or opens it. The clock may call it, even in a forecast's run. */
export function closeWay({ campaign, journal }: Play, wayId: string, isClosed: boolean): void {
  const ways = peek(campaign.world.ways);
  const way = mustFind(ways, wayId, 'way');
  if ((way.closed ?? false) === isClosed) return;
  if (campaign.whole) campaign.world.ways = toggled(ways, way);
  else campaign.world = { ...campaign.world, ways: toggledForRuns(ways, way) };
  if (!journal) return;
  const ends = [way.fromId, way.toId].map((id) => mustFind(peek(campaign.world.places), id, 'place').name);
  journal.add('wayClosed', { way: way.name, ends, isClosed });
}

/** Found once for each list, so that leaving a place costs no more in a large world. */
const closedAmong = oncePer((ways: readonly Way[]) => ways.filter((way) => way.closed));

/** The ways that a group believes closed: those at the place where it stands as they are, and the rest as it last saw them. */
export function closuresKnown(campaign: Campaign): readonly string[] {
  const [remembered, here] = [peek(campaign.known.closedWays) ?? [], currentPlace(campaign)?.id];
  if (here === undefined) return remembered;
  const ways = peek(campaign.world.ways);
  const isInSight = (way?: Way): boolean => way?.fromId === here || way?.toId === here;
  return [
    ...remembered.filter((id) => !isInSight(byId(ways, id))),
    ...closedAmong(ways)
      .filter(isInSight)
      .map(({ id }) => id),
  ];
}

function remember({ known }: Campaign, closed: readonly string[]): void {
  if (closed.length > 0) known.closedWays = [...closed];
  else delete known.closedWays;
}

/** As the group leaves a place. A forecast's run has no players to remember for. */
export function rememberClosures({ campaign, journal }: Play): void {
  if (journal) remember(campaign, closuresKnown(campaign));
}

/** The GM tells the group whether a way is closed, which also tells it of the way. An end that it does not know goes unnamed. */
export function tellOfClosure({ campaign, journal }: Play, wayId: string): void {
  const { places, ways } = peek(campaign.world);
  const { name, fromId, toId, closed: isClosed = false } = mustFind(ways, wayId, 'way');
  const others = closuresKnown(campaign).filter((id) => id !== wayId);
  remember(campaign, isClosed ? [...others, wayId] : others);
  setKnown(campaign, 'ways', wayId);
  const ends = [fromId, toId].filter((id) => knowsPlace(campaign, id));
  journal?.add('closureHeard', {
    way: name,
    ends: ends.map((id) => mustFind(places, id, 'place').name),
    isClosed,
  });
}
