import { counted, DAY, dayOf, listed, toHundredths } from '../../core';
import type { Campaign, Leg, StuckCause } from '../../model';
import { currentLeg, currentPlace, isClosedTo, transportAboard } from '../../world';
import { exhaustionBrings, whyHelpless } from '../ailments';
import { type Play, somethingHappens } from '../engine';
import { countTravellers, isTraveller, travellers } from '../party';
import { reopensAt } from '../plots';
import { capacityOf, fareAhead, formatCoins, isCarried, isWeak, loadOf, needsPassage } from '../supplies';

const BEARERS_EACH = 2;
/** How long a montage or a forecast waits for the helpless to come round. */
const PATIENCE = 3 * DAY;
/** The most that they lose to a closed way, by waiting or by going round. */
export const LONGEST_DELAY = 30 * DAY;

export function countHelpless(campaign: Campaign): number {
  let count = 0;
  for (const character of campaign.party)
    if (isTraveller(character) && whyHelpless(campaign, character) !== null) count++;
  return count;
}

/** How many of the helpless have no animal to lie on. */
function countBorne({ supplies }: Campaign, helpless: number): number {
  let borne = helpless;
  if (borne > 0) for (const animal of supplies.animals) if (!isWeak(animal)) borne--;
  return Math.max(0, borne);
}

function isOverloaded(campaign: Campaign, times: number): boolean {
  return campaign.rules.overloadSlows && loadOf(campaign) > times * capacityOf(campaign);
}

function isExhausted({ party, rules }: Campaign): boolean {
  if (rules.exhaustionHasEffects)
    for (const character of party)
      if (isTraveller(character) && exhaustionBrings(rules, character.exhaustion.length, 'halfPace'))
        return true;
  return false;
}

export type Slowing = 'overload' | 'bearing' | 'exhaustion';

/** What would halve the group's own pace on a leg. Several together halve it only once. */
export function whySlowed(campaign: Campaign, leg: Leg): Slowing | null {
  if (!isCarried(leg, null)) {
    if (isOverloaded(campaign, 1)) return 'overload';
    if (countBorne(campaign, countHelpless(campaign)) > 0) return 'bearing';
  }
  return isExhausted(campaign) ? 'exhaustion' : null;
}

/** Why the group cannot travel the leg that is before it, if it cannot. */
export function whyStuck(campaign: Campaign): StuckCause | null {
  const leg = currentLeg(campaign);
  if (!leg || transportAboard(campaign)) return null;
  if (leg.isWrongWay && currentPlace(campaign)) return 'oneWay';
  if (campaign.journey.going === 'waiting' && isClosedTo(campaign, leg.wayId)) return 'closed';
  const helpless = countHelpless(campaign);
  const able = countTravellers(campaign) - helpless;
  if (able === 0) return helpless > 0 ? 'helpless' : null;
  const isOffered = leg.transport !== null && campaign.journey.going === 'waiting';
  if (isOffered && fareAhead(campaign) <= campaign.supplies.purse) return null;
  if (needsPassage(campaign, leg)) return isOffered ? 'fare' : 'water';
  if (isCarried(leg, null)) return null;
  if (able < BEARERS_EACH * countBorne(campaign, helpless)) return 'helpless';
  return isOverloaded(campaign, 2) ? 'overload' : null;
}

/** Brings `journey.stuck` up to date. A group finds that it is stuck only when it `tries` to move. */
export function noticeStuck(play: Play, tries: boolean): void {
  const { campaign, journal } = play;
  const { journey } = campaign;
  if (!tries && journey.stuck === null) return;
  const cause = whyStuck(campaign);
  if (cause === (journey.stuck?.cause ?? null)) return;
  const cameRound = cause === null && journey.stuck?.cause === 'helpless';
  journey.stuck = cause && tries ? { cause, since: campaign.clock } : null;
  if (journey.stuck) journal?.add('stuck', { cause: journey.stuck.cause });
  else if (cameRound && journey.ahead.length > 0) journal?.add('unstuck', {});
  if (journey.stuck) somethingHappens(play);
}

function opensAt(campaign: Campaign): number {
  return reopensAt(campaign, currentLeg(campaign)?.wayId ?? null);
}

/** Why there is no use in letting more time pass, if there is none. */
export function whyGivenUp(campaign: Campaign): StuckCause | null {
  const { stuck } = campaign.journey;
  if (!stuck || whyStuck(campaign) !== stuck.cause) return null;
  if (stuck.cause === 'closed') return opensAt(campaign) > stuck.since + LONGEST_DELAY ? 'closed' : null;
  return stuck.cause !== 'helpless' || campaign.clock >= stuck.since + PATIENCE ? stuck.cause : null;
}

function helplessNames(campaign: Campaign): string {
  const helpless = travellers(campaign).filter((character) => whyHelpless(campaign, character) !== null);
  return listed(helpless.map(({ name }) => name));
}

function excessOf(campaign: Campaign): string {
  const [load, capacity] = [loadOf(campaign), capacityOf(campaign)];
  return `it has a load of ${load} and can carry ${capacity}. Add a pack animal, or leave ${toHundredths(load - capacity)} behind.`;
}

/** The reason and what would mend it, to follow "The party cannot go on: ". */
export function explainStuck(campaign: Campaign, cause: StuckCause): string {
  const leg = currentLeg(campaign);
  switch (cause) {
    case 'fare':
      return `the purse is ${formatCoins(toHundredths(fareAhead(campaign) - campaign.supplies.purse))} short of the fare for ${leg?.transport?.name}. Find the coins or a boat, or go another way.`;
    case 'water':
      return `${leg?.name} is water. Give them a boat, give the way a transport, or go another way.`;
    case 'oneWay':
      return `${leg?.name} is one-way, and cannot be entered at this end. Go another way, or change it on the World screen.`;
    case 'closed':
      return opensAt(campaign) < Infinity
        ? `${leg?.name} is closed until day ${dayOf(opensAt(campaign))}. Wait, go another way, or open it on the World screen.`
        : `${leg?.name} is closed. Go another way, or open it on the World screen.`;
    case 'overload':
      return excessOf(campaign);
    case 'helpless':
      return countHelpless(campaign) === countTravellers(campaign)
        ? 'nobody is on their feet. Heal or wake someone, or rest until they come round.'
        : `too few are on their feet to carry ${helplessNames(campaign)}. Each needs an animal or ${counted(BEARERS_EACH, 'bearer')}, or else healing or rest.`;
  }
}

/** The reason and what would mend it, to follow "The party goes at half pace: ". */
export function explainSlowing(campaign: Campaign, cause: Slowing): string {
  if (cause === 'overload') return excessOf(campaign);
  return cause === 'bearing'
    ? `it carries ${helplessNames(campaign)} by hand. An animal for each, or healing, would help.`
    : 'someone is exhausted. Rest would help.';
}
