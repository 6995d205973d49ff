import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, namer, plain, refuse } from '../../core';
import { type Campaign, noFlame } from '../../model';
import { endOfHop, wholeOf } from '../../world';
import { newId, type Play, playOf } from '../engine';
import { comeOut, lightUp } from '../inside';
import { isTraveller } from '../party';
import { dropRoute } from '../routes';
import { noSupplies } from '../supplies';
import { setTogether } from './meeting';
import { groupOf, requireSettled } from './members';
import { partByHead, passShare, type Share } from './shares';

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

export function renameGroup(play: Play, name: string): void {
  const group = groupOf(play);
  const others = wholeOf(play.campaign).groups.filter((other) => other !== group);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    refuse(`There is a group called ${name} already.`, 'invalid');
  group.name = name;
}

/** Purchases planned at a stop that both will come to, or put off at its gate, are shared like the stores. */
function sharePurchases(from: Campaign, to: Campaign, part: number): void {
  function share(theirs: { rationsToBuy: number } | null | undefined, own: { rationsToBuy: number }): void {
    own.rationsToBuy = Math.round((theirs?.rationsToBuy ?? 0) * part);
    if (theirs) theirs.rationsToBuy -= own.rationsToBuy;
  }
  if (to.gate) share(from.gate, to.gate);
  for (const stretch of to.journey.ahead)
    share(
      from.journey.ahead.find((other) => isEqual(endOfHop(other), endOfHop(stretch))),
      stretch,
    );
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
  else if (old.flame.lamp) lightUp(parted);
  sharePurchases(campaign, parted.campaign, part);
}
