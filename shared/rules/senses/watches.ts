import { byId, DAY, HOUR } from '../../core';
import type { Being, Campaign, Character } from '../../model';
import { conditionWith, whyHelpless } from '../ailments';
import type { Play } from '../engine';
import { isCharacter, isFighter } from '../party';

function nightLength({ rules: { day } }: Campaign): number {
  return (24 - day.sleep + day.dawn) * HOUR;
}

function sinceBedtime({ clock, rules }: Campaign): number {
  return (clock + DAY - rules.day.sleep * HOUR) % DAY;
}

export function isCampAsleep(campaign: Campaign): boolean {
  return !campaign.scene.awake && sinceBedtime(campaign) < nightLength(campaign);
}

/** Call it as time starts to pass. A wait leaves things as they stand: sleepers sleep on, and those who are up stay up. */
export function keepHours(campaign: Campaign, moving: boolean): void {
  const isMarching = moving && campaign.journey.going !== 'aboard';
  campaign.scene.awake = campaign.activity === 'wait' ? !isCampAsleep(campaign) : isMarching;
}

/** `by` are those on watch who raise the alarm. */
export function wakeCamp({ campaign, journal }: Play, by: readonly Being[] = []): void {
  if (isCampAsleep(campaign)) journal?.add('campWoken', { by: by.map(({ name }) => name), about: by });
  campaign.scene.awake = true;
}

/** Those of `people` whom the protocol names, in its order; all of them if it names none. */
export function inWatchOrder({ protocols }: Campaign, people: readonly Character[]): readonly Character[] {
  if (protocols.watchOrder.length === 0) return people;
  const named = protocols.watchOrder.flatMap((id) => byId(people, id) ?? []);
  return named.length > 0 ? named : people;
}

function canKeepWatch(campaign: Campaign, character: Character): boolean {
  const isSenseless =
    conditionWith(campaign, character, 'cannotSee') && conditionWith(campaign, character, 'cannotHear');
  return isFighter(character) && !isSenseless && !whyHelpless(campaign, character);
}

/** Tonight's watches, each with the seconds after bedtime at which it begins. Of pairs, someone left over joins the last. */
export function watchesOf(campaign: Campaign): { from: number; keepers: Character[] }[] {
  const able = campaign.party.filter((character) => canKeepWatch(campaign, character));
  const order = inWatchOrder(campaign, able);
  const size = campaign.protocols.watches === 'pairs' && order.length > 1 ? 2 : 1;
  const count = Math.floor(order.length / size);
  return order.slice(0, count).map((_, watch) => ({
    from: (watch * nightLength(campaign)) / count,
    keepers: order.slice(watch * size, watch === count - 1 ? undefined : (watch + 1) * size),
  }));
}

/** Nobody, unless the camp is asleep. */
export function onWatch(campaign: Campaign): Character[] {
  if (!isCampAsleep(campaign)) return [];
  return watchesOf(campaign).findLast(({ from }) => from <= sinceBedtime(campaign))?.keepers ?? [];
}

/** Whoever is sneaking or on high alert is up, whether or not it is their watch. */
export function sleepsInCamp(campaign: Campaign, being: Being): boolean {
  const isUp = !isCharacter(being) || being.hiding !== null || being.highAlertUntil !== null;
  return !isUp && isCampAsleep(campaign) && !byId(onWatch(campaign), being.id);
}
