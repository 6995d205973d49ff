import { isDraft } from 'immer';
import { mustFind, plain, refuse } from '../core';
import {
  type Campaign,
  campaignSchema,
  type Character,
  type Group,
  groupSchema,
  type Leg,
  type WholeCampaign,
} from '../model';
import { fareSharesOf } from './fares';
import { legsOf, originOf } from './legs';

type Fields = Record<string, unknown>;

interface Source {
  whole: WholeCampaign;
  group: Group;
  /** What has been worked out so far. Null where the world or the route may yet change. */
  kept: { origin?: Leg; legs?: Leg[] } | null;
}

const SHARED = campaignSchema.keyof().exclude(['party', 'groups']).options;
const OWN = groupSchema.keyof().exclude(['id', 'name']).options;

function passThrough(holder: 'whole' | 'group', key: string): [string, PropertyDescriptor] {
  const descriptor = {
    enumerable: true,
    get(this: Source): unknown {
      return (this[holder] as Fields)[key];
    },
    set(this: Source, value: unknown): void {
      (this[holder] as Fields)[key] = value;
    },
  };
  return [key, descriptor];
}

function derived(get: (this: Source & Campaign) => unknown): PropertyDescriptor {
  return { enumerable: true, get };
}

// The fields are enumerable, so that spreading a group's campaign gives a plain copy that stands alone.
const FIELDS: PropertyDescriptorMap = {
  ...Object.fromEntries([
    ...SHARED.map((key) => passThrough('whole', key)),
    ...OWN.map((key) => passThrough('group', key)),
  ]),
  groupId: derived(function () {
    return this.group.id;
  }),
  groupName: derived(function () {
    return this.group.name;
  }),
  party: derived(function () {
    const { party, groups } = this.whole;
    return groups.length === 1 ? party : party.filter(({ groupId }) => groupId === this.group.id);
  }),
  fareShares: derived(function () {
    return fareSharesOf(this.whole, this.group);
  }),
  origin: derived(function () {
    return ((this.kept ?? {}).origin ??= originOf(this));
  }),
  legs: derived(function () {
    return ((this.kept ?? {}).legs ??= legsOf(this));
  }),
};

/**
 * The campaign as a group lives it: the first, if none is named. It reads and writes through to the whole.
 * `isSteady` promises that no way or route will be edited meanwhile, so that its legs are worked out only once.
 */
export function campaignOf(whole: WholeCampaign, groupId?: string, isSteady = !isDraft(whole)): Campaign {
  const group = groupId === undefined ? whole.groups[0] : mustFind(whole.groups, groupId, 'group');
  const source = {
    whole: { value: whole },
    group: { value: group ?? refuse('The campaign has no group.') },
    kept: { value: isSteady ? {} : null },
  };
  return Object.create(Object.prototype, { ...source, ...FIELDS }) as Campaign;
}

/** A value to put in a second part of the campaign. A copy that stands alone is never stored, so its parts may share it. */
export function toKeep<Value>({ whole }: Campaign, value: Value): Value {
  return whole ? plain(value) : value;
}

/** For a rule that changes the route while the clock runs, when the legs are otherwise worked out only once. */
export function refreshLegs(campaign: Campaign): void {
  const { kept } = campaign as Campaign & Partial<Source>;
  if (!campaign.whole) Object.assign(campaign, { origin: originOf(campaign), legs: legsOf(campaign) });
  else if (kept) Object.assign(kept, { origin: undefined, legs: undefined });
}

/** The campaign as each group lives it. A copy that stands alone knows only itself. */
export function campaignsOf(campaign: Campaign): Campaign[] {
  const { whole } = campaign;
  return (
    whole?.groups.map(({ id }) => (id === campaign.groupId ? campaign : campaignOf(whole, id))) ?? [campaign]
  );
}

/** Every character, in whatever group. */
export function everyoneIn(campaign: Campaign): readonly Character[] {
  return (campaign.whole ?? campaign).party;
}

/** The whole that a group's campaign is part of. A copy that stands alone makes one with that group alone. */
export function wholeOf(campaign: Campaign): WholeCampaign {
  const pick = (keys: readonly (keyof Campaign)[]): Fields =>
    Object.fromEntries(keys.flatMap((key) => (campaign[key] === undefined ? [] : [[key, campaign[key]]])));
  const { whole, party, groupId, groupName } = campaign;
  return (
    whole ??
    ({ ...pick(SHARED), party, groups: [{ ...pick(OWN), id: groupId, name: groupName }] } as WholeCampaign)
  );
}
