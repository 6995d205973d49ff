import { byId, mustFind, namer, peek, plain, recordOf, refuse, removeWhere } from '../../core';
import { type Campaign, type Group, type Hex, noFlame, MOST_SPOILS, type Prompt, STOCKS } from '../../model';
import { endOfHop, forEachValue, setValues, valueAt, wholeOf } from '../../world';
import isEqual from 'fast-deep-equal/es6/index.js';
import { newId, type Play, playOf } from '../engine';
import { gearInWords } from '../gear';
import { comeOut, lightUp } from '../inside';
import { newsOf, poolNews } from '../outbreaks';
import { isTraveller } from '../party';
import { dropRoute } from '../routes';
import { noSupplies } from '../supplies';
import { setTogether } from './meeting';
import { everythingOf, partByHead, passShare, type Share } from './shares';

/** Questions that are about the group's members as they stand. */
const OF_MEMBERS: Prompt['kind'][] = ['death', 'shortage', 'trapDamage'];

function requireSettled({ scene, prompts, dueRolls }: Campaign): void {
  if (scene.fight) refuse('End the encounter first.');
  if (dueRolls.length > 0 || prompts.some(({ kind }) => OF_MEMBERS.includes(kind)))
    refuse('Answer what is waiting first.', 'waiting');
}

/** "Kesh’s group", after the first of them who is alive. */
export function usualGroupName(campaign: Campaign, who: readonly string[]): string {
  const members = campaign.party.filter(({ id }) => who.includes(id));
  const leader = members.find(isTraveller) ?? members[0];
  const name = leader ? `${leader.name.slice(0, 150)}’s group` : 'New group';
  return namer(wholeOf(campaign).groups.map((group) => group.name))(name);
}

/** Those who split off stay where they are, unless they are passengers. */
export function usuallyGoesOn({ journey }: Campaign): boolean {
  return journey.going === 'aboard';
}

function groupOf({ campaign }: Play): Group {
  return mustFind(wholeOf(campaign).groups, campaign.groupId, 'group');
}

export function renameGroup(play: Play, name: string): void {
  const group = groupOf(play);
  const others = wholeOf(play.campaign).groups.filter((other) => other !== group);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    refuse(`There is a group called ${name} already.`, 'invalid');
  group.name = name;
}

/** Purchases planned at a stop that both will come to are shared like the stores. */
function sharePurchases(from: Campaign, to: Campaign, part: number): void {
  for (const stretch of to.journey.ahead) {
    const theirs = from.journey.ahead.find((other) => isEqual(endOfHop(other), endOfHop(stretch)));
    stretch.rationsToBuy = Math.round((theirs?.rationsToBuy ?? 0) * part);
    if (theirs) theirs.rationsToBuy -= stretch.rationsToBuy;
  }
}

export function makeCamp(campaign: Campaign): void {
  const { origin, ahead } = campaign.journey;
  // At the very start, only the way ahead tells what country this is, and so what weather it has.
  origin.wayId ??= ahead[0]?.wayId ?? null;
  dropRoute(campaign);
}

/** Makes a new group in the same spot, with the same journey, weather and protocols. `setCourse` may change its route. */
export function split(play: Play, share: Share, name: string, setCourse: (parted: Play) => void): void {
  const { campaign } = play;
  requireSettled(campaign);
  const members = share.who.map((id) => byId(campaign.party, id) ?? refuse('They are in another group.'));
  if (members.length === campaign.party.length) refuse('That is everyone. Leave someone in this group.');
  const old = plain(groupOf(play));
  const id = newId(play);
  wholeOf(campaign).groups.push({
    ...old,
    id,
    supplies: noSupplies(),
    scene: plain({ ...old.scene, foes: [], lastCheck: null, spoils: undefined }),
    prompts: [],
    restsUntil: 0,
    searchEndsAt: null,
    flame: noFlame(old.flame.isCounted),
    beside: [],
    formerly: [],
    isFollowed: false,
  });
  const parted = playOf(play, id);
  renameGroup(parted, name);
  for (const otherId of [campaign.groupId, ...old.beside]) setTogether([parted, playOf(play, otherId)], true);
  const part = partByHead(campaign, share.who);
  passShare(campaign, parted.campaign, share);
  const names = members.map((member) => member.name);
  play.journal?.add('split', { names, other: name, about: members });
  parted.journal?.add('formed', { other: campaign.groupName, about: members, quiet: true });
  setCourse(parted);
  if (parted.campaign.journey.ahead.length > 0) comeOut(parted);
  else if (old.flame.lamp) lightUp(parted, old.flame.lamp);
  sharePurchases(campaign, parted.campaign, part);
}

/** People and things pass between groups only where they meet. */
function groupBeside(play: Play, otherId: string): Play {
  const other = playOf(play, otherId);
  if (!play.campaign.beside.includes(otherId))
    refuse(`${other.campaign.groupName} is not here. The groups must meet first.`);
  requireSettled(play.campaign);
  requireSettled(other.campaign);
  return other;
}

export function handOver(play: Play, otherId: string, share: Share): void {
  const other = groupBeside(play, otherId);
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

/** The group takes the other in, and keeps its own route and protocols. It is known by the older one's name. */
export function join(play: Play, otherId: string): void {
  const other = groupBeside(play, otherId);
  const { groups } = wholeOf(play.campaign);
  const [kept, gone] = [groupOf(play), groupOf(other)];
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
  kept.prompts.push(...gone.prompts);
  kept.formerly.push(gone.id, ...gone.formerly);
  for (const list of ['places', 'ways'] as const)
    kept.known[list] = [...new Set([...kept.known[list], ...gone.known[list]])];
  if (gone.known.people)
    kept.known.people = [...new Set([...(kept.known.people ?? []), ...gone.known.people])];
  if (gone.known.outbreaks) kept.known.outbreaks = poolNews(newsOf(gone), newsOf(kept));
  const seen: Hex[] = [];
  forEachValue(peek(gone.known.hexes), (col, row) => seen.push({ col, row }));
  setValues(kept.known.hexes, seen, (hex) =>
    Math.max(valueAt(kept.known.hexes, hex), valueAt(gone.known.hexes, hex)),
  );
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
