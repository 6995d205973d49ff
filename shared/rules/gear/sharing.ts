import { sum } from '../../core';
import { type Campaign, type Character, GEAR_USES, type GearUse } from '../../model';
import { countTravellers, isTraveller, travellers } from '../party';
import { type Clothing, placesIn } from './kinds';
import { gearOf } from './lists';
import { carries, totalsOf } from './totals';

/** Gear that serves only so many. */
export type Cover = Clothing | 'tents';

const USUAL_BUNDLE = 5;

function isCover(use: GearUse): use is Cover {
  return use === 'tents' || use === 'coldGear' || use === 'heatGear';
}

export function ownsOne({ supplies }: Campaign, { id }: Pick<Character, 'id'>, use: Cover): boolean {
  return totalsOf(supplies.gear)[use].owners.includes(id);
}

/**
 * Above 0 if `one` has the better claim: owners first, and then by the protocol. Need is judged by the sheet, so that
 * nothing changes hands in mid-march.
 */
function compareClaims(campaign: Campaign, use: Cover, one: Character, other: Character): number {
  const { protocols, journey } = campaign;
  const isTent = use === 'tents';
  return (
    +ownsOne(campaign, one, use) - +ownsOne(campaign, other, use) ||
    (isTent && +journey.outside.includes(one.id) - +journey.outside.includes(other.id)) ||
    (isTent && +isEquipped(campaign, other, 'coldGear') - +isEquipped(campaign, one, 'coldGear')) ||
    (protocols.eatsFirst === 'players' && +(one.role === 'player') - +(other.role === 'player')) ||
    (protocols.eatsFirst === 'partyOrder' ? 0 : other.sheet.scores.endurance - one.sheet.scores.endurance)
  );
}

/** How many come before the character. The party's order settles equal claims. */
function placeInQueue(campaign: Campaign, character: Character, use: Cover): number {
  let [before, isPassed] = [0, false];
  for (const other of campaign.party) {
    if (other.id === character.id) isPassed = true;
    else if (isTraveller(other) && (compareClaims(campaign, use, other, character) || +!isPassed) > 0)
      before++;
  }
  return before;
}

/** Whether they wear it, or have a place in it. What its owner cannot use is lent. */
export function isEquipped(campaign: Campaign, character: Character, use: Cover): boolean {
  const { places, owners } = totalsOf(campaign.supplies.gear)[use];
  if (places === 0) return false;
  if (owners.includes(character.id)) return true;
  const heads = countTravellers(campaign);
  if (places >= heads) return true;
  let spare = places;
  for (const { id, death } of campaign.party) if (!death && owners.includes(id)) spare--;
  return spare > 0 && placeInQueue(campaign, character, use) < places;
}

/** How many of the living it does not serve. */
export function countWithout(campaign: Campaign, use: Cover): number {
  return Math.max(0, countTravellers(campaign) - totalsOf(campaign.supplies.gear)[use].places);
}

/** How many more it would take to have enough. Of what burns, that is a few nights' or hours' worth. */
export function countLacking(campaign: Campaign, use: GearUse): number {
  if (isCover(use)) return countWithout(campaign, use);
  if (carries(campaign, use)) return 0;
  return use === 'boat' || use === 'lantern' ? 1 : USUAL_BUNDLE;
}

/** Oil is of no use without a lantern, so it goes where those go. Undefined if there are none. */
function partOfLanterns(
  { supplies }: Campaign,
  who: readonly string[],
  share: Record<string, number>,
): number | undefined {
  const lanterns = supplies.gear.filter(({ use }) => use === 'lantern');
  const taken = lanterns.map(({ id, count, ownerId = '' }) =>
    who.includes(ownerId) ? count : (share[id] ?? 0),
  );
  return lanterns.length > 0 ? sum(taken) / sum(lanterns.map(({ count }) => count)) : undefined;
}

/** How much of the group's own gear goes with those who part: what they wear, and by head whatever else has a use. */
export function gearByHead(campaign: Campaign, who: readonly string[], part: number): Record<string, number> {
  const parting = travellers(campaign).filter(({ id }) => who.includes(id));
  const common = gearOf(campaign.supplies, undefined);
  const share: Record<string, number> = {};
  for (const use of GEAR_USES) {
    const alike = common.filter((item) => item.use === use);
    const held = totalsOf(alike)[use].places;
    // The last boat stays unless the GM says otherwise.
    let due = use === 'boat' && part > 0 ? Math.min(held - 1, Math.ceil(held * part)) : held * part;
    if (use === 'oil') due = held * (partOfLanterns(campaign, who, share) ?? part);
    if (isCover(use)) {
      const theirs = campaign.supplies.gear.filter(
        (item) => item.use === use && who.includes(item.ownerId ?? ''),
      );
      const served = parting.filter((one) => isEquipped(campaign, one, use)).length;
      const spare = Math.max(0, totalsOf(campaign.supplies.gear)[use].places - countTravellers(campaign));
      due = served + spare * part - totalsOf(theirs)[use].places;
    }
    for (const item of alike) {
      const count = Math.max(0, Math.min(item.count, Math.round(due / placesIn(item))));
      share[item.id] = count;
      due -= count * placesIn(item);
    }
  }
  return share;
}
