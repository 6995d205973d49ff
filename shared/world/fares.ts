import isEqual from 'fast-deep-equal/es6/index.js';
import { dayOf, sum } from '../core';
import type { Group, Stretch, WholeCampaign } from '../model';
import { endOfHop } from './position';

function isSameStretch(one: Stretch, other: Stretch | undefined): other is Stretch {
  return other !== undefined && one.wayId === other.wayId && isEqual(endOfHop(one), endOfHop(other));
}

/** For how many legs two groups that are together will set out together. */
function legsTogether(
  { clock }: WholeCampaign,
  { journey: ours }: Group,
  { journey: theirs }: Group,
): number {
  if (Math.max(ours.leavesOn, dayOf(clock)) !== Math.max(theirs.leavesOn, dayOf(clock))) return 0;
  let legs = 0;
  for (const stretch of ours.ahead) {
    const other = theirs.ahead[legs];
    if (!isSameStretch(stretch, other)) break;
    legs++;
    if (stretch.nights !== other.nights) break;
  }
  return legs;
}

/** A fare is for the whole party, so groups that board together share it by head. Null for a group that is alone. */
export function fareSharesOf(whole: WholeCampaign, group: Group): Record<string, number> | null {
  if (group.beside.length === 0) return null;
  const headsOf = ({ id }: Group): number =>
    whole.party.filter(({ groupId, death }) => groupId === id && !death).length;
  const others = whole.groups
    .filter(({ id }) => group.beside.includes(id))
    .map((other) => ({ heads: headsOf(other), legs: legsTogether(whole, group, other) }));
  const own = Math.max(1, headsOf(group));
  const shareOf = (at: number): number =>
    own / (own + sum(others.map(({ heads, legs }) => (at < legs ? heads : 0))));
  return Object.fromEntries(group.journey.ahead.map(({ id }, at) => [id, shareOf(at)]));
}
