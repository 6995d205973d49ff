import { peek, plain, recordOf, refuse, removeWhere } from '../../core';
import { type Group, type Hex, MOST_SPOILS, type Prompt, STOCKS } from '../../model';
import { forEachValue, setValues, valueAt, wholeOf } from '../../world';
import { type Play, playOf } from '../engine';
import { gearInWords } from '../gear';
import { newsOf, poolNews } from '../outbreaks';
import { groupOf, requireNoFight, requireSettled } from './members';
import { everythingOf, passShare, type Share } from './shares';

/** People and things pass between groups only where they meet. */
function groupBeside(play: Play, otherId: string): Play {
  const other = playOf(play, otherId);
  if (!play.campaign.beside.includes(otherId))
    refuse(`${other.campaign.groupName} is not here. The groups must meet first.`);
  requireNoFight(play.campaign);
  requireNoFight(other.campaign);
  return other;
}

export function handOver(play: Play, otherId: string, share: Share): void {
  const other = groupBeside(play, otherId);
  if (share.who.length > 0) for (const { campaign } of [play, other]) requireSettled(campaign);
  const members = play.campaign.party.filter(({ id }) => share.who.includes(id));
  passShare(play.campaign, other.campaign, share);
  const facts = { names: members.map(({ name }) => name), about: members };
  play.journal?.add('handsOver', { ...facts, other: other.campaign.groupName });
  other.journal?.add('takesOver', { ...facts, other: play.campaign.groupName, quiet: true });
}

function dissolve(play: Play, id: string): void {
  const { groups } = wholeOf(play.campaign);
  removeWhere(groups, (group) => group.id === id);
  const { passage } = play.campaign;
  if (passage?.groupId === id) play.campaign.passage = null;
  for (const { beside } of groups) removeWhere(beside, (otherId) => otherId === id);
}

function poolKnowledge(kept: Group, gone: Group): void {
  for (const list of ['places', 'ways'] as const)
    kept.known[list] = [...new Set([...kept.known[list], ...gone.known[list]])];
  for (const list of ['people', 'closedWays'] as const)
    if (gone.known[list]) kept.known[list] = [...new Set([...(kept.known[list] ?? []), ...gone.known[list]])];
  if (gone.known.outbreaks) kept.known.outbreaks = poolNews(newsOf(gone), newsOf(kept));
  const seen: Hex[] = [];
  forEachValue(peek(gone.known.hexes), (col, row) => seen.push({ col, row }));
  setValues(kept.known.hexes, seen, (hex) =>
    Math.max(valueAt(kept.known.hexes, hex), valueAt(gone.known.hexes, hex)),
  );
}

/** The group takes the other in, and keeps its own route and protocols. It is known by the older one's name. */
export function join(play: Play, otherId: string): void {
  const other = groupBeside(play, otherId);
  const { groups } = wholeOf(play.campaign);
  const [kept, gone] = [groupOf(play), groupOf(other)];
  // One group may have had its meal, and would be served again.
  const short = [kept, gone].find(({ prompts }) => prompts.some(({ kind }) => kind === 'shortage'));
  if (short)
    refuse(`${short.name} is short of supplies. Hand some over, or say who goes without.`, 'waiting');
  other.journal?.add('groupsJoin', { other: kept.name, quiet: true });
  // No later journey may take a number that the journal has used. The recap counts miles from the entry that follows.
  kept.journey.number = Math.max(kept.journey.number, gone.journey.number);
  play.journal?.add('groupsJoin', { other: gone.name });
  const { watchOrder } = kept.protocols;
  if (watchOrder.length > 0) watchOrder.push(...other.campaign.party.map(({ id }) => id));
  passShare(other.campaign, play.campaign, everythingOf(other.campaign));
  kept.scene.foes.push(...gone.scene.foes);
  if (gone.scene.spoils)
    kept.scene.spoils = [...(kept.scene.spoils ?? []), ...gone.scene.spoils].slice(-MOST_SPOILS);
  // Both may have been asked the same about the place where they stand.
  const isAskedAlready = ({ kind }: Prompt): boolean =>
    (kind === 'outbreak' || kind === 'fork') && kept.prompts.some((own) => own.kind === kind);
  kept.prompts.push(...gone.prompts.filter((prompt) => !isAskedAlready(prompt)));
  // The joined group keeps its own weather and its own course.
  kept.dueRolls.push(...gone.dueRolls.filter(({ kind }) => kind !== 'weather' && kind !== 'navigation'));
  kept.formerly.push(gone.id, ...gone.formerly);
  poolKnowledge(kept, gone);
  if (kept.gate && kept.gate.placeId === gone.gate?.placeId) kept.gate.rationsToBuy += gone.gate.rationsToBuy;
  kept.restsUntil = 0;
  if (kept.inside && !kept.flame.lamp && gone.flame.lamp) kept.flame = plain(gone.flame);
  kept.isFollowed ||= gone.isFollowed;
  const [keptAt, goneAt] = [groups.indexOf(kept), groups.indexOf(gone)];
  if (goneAt < keptAt) [kept.name, groups[goneAt], groups[keptAt]] = [gone.name, kept, gone];
  dissolve(play, otherId);
}

/** A group with nobody in it keeps its stores where it stands, for another to find, until the GM gives them up. */
export function abandon(play: Play): void {
  const { party, supplies, groupId, groupName } = play.campaign;
  if (party.length > 0) refuse('Someone is still in that group.');
  const heir =
    wholeOf(play.campaign).groups.find(({ id }) => id !== groupId) ?? refuse('That is the only group.');
  const things = [...supplies.animals.map(({ name }) => name), ...supplies.gear.map(gearInWords)];
  playOf(play, heir.id).journal?.add('abandoned', {
    other: groupName,
    stocks: recordOf(STOCKS, (stock) => supplies[stock]),
    things,
  });
  dissolve(play, groupId);
}
