import { dayOf } from '../../core';
import type { Campaign, Character, Entry } from '../../model';
import type { Command } from '../../play';
import { travellers } from '../../rules/party';
import { eventOf, midSentence } from '../../wording';
import { currentPlace, describePosition, legsToStops, positionOf } from '../../world';

/** Routine stays out, as do saves that changed nothing. Weather that did something is told. */
function isWorthTelling({ kind, quiet, consequences }: Entry): boolean {
  return kind === 'weather' || kind === 'save' ? consequences.length > 0 : !quiet;
}

export function tellingDays(entries: readonly Entry[]): { at: number; told: Entry[] }[] {
  const days: { at: number; told: Entry[] }[] = [];
  for (const entry of entries.filter(isWorthTelling)) {
    const last = days.at(-1);
    if (last && dayOf(last.at) === dayOf(entry.at)) last.told.push(entry);
    else days.push({ at: entry.at, told: [entry] });
  }
  return days;
}

/** Whether the command plays a montage, or goes on with one that a reminder, a meeting or a fight has stopped. */
export function playsMontage(before: Campaign, command: Command): boolean {
  if (command.type === 'batch') return command.commands.some((each) => playsMontage(before, each));
  if (command.type !== 'resume' && command.type !== 'continueMontage') return command.type === 'montage';
  return (before.passage ?? before.scene.fight?.interrupted)?.montage !== undefined;
}

/** How a montage ended, to follow "After 3 days". */
export function montageEnding(campaign: Campaign): string {
  const place = currentPlace(campaign);
  const [next] = legsToStops(campaign, campaign.journey.behind.length);
  const where =
    next && !place ? `on the way to ${next.to.name}` : describePosition(campaign, positionOf(campaign));
  return travellers(campaign).length > 0
    ? `${midSentence(campaign.groupName)} is ${where}`
    : `the last of the travellers has died, ${where}`;
}

function stateOf({ health, death, exhaustion, illnesses, afflictions, enduranceLost }: Character): string {
  return JSON.stringify([health, death, exhaustion, illnesses, afflictions, enduranceLost]);
}

/** Those who are not as they were. */
export function changedCharacters(before: Campaign, after: Campaign): Character[] {
  const earlier = new Map(before.party.map((character) => [character.id, stateOf(character)]));
  return after.party.filter((character) => earlier.get(character.id) !== stateOf(character));
}

/** What the dice made of one encounter: every entry but the rolls, and a peaceful parting too. */
export function settledEntries(entries: readonly Entry[]): Entry[] {
  return entries.filter((entry) => isWorthTelling(entry) || eventOf(entry)?.type === 'peace');
}
