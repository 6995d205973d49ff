import { plain } from '../../core';
import {
  type Attitude,
  type Campaign,
  type Card,
  type Creature,
  creatureSchema,
  type Entry,
  type Temper,
  USUAL_TEMPER,
} from '../../model';
import { nameIn, whereAt } from '../../rules/people';
import { eventOf } from '../../wording';
import { everyoneIn } from '../../world';

// What a new card is filled in with. The GM sees it before it is made.

const ATTITUDE_OF: Record<Temper, Attitude> = { peaceful: 'neutral', wary: 'wary', hostile: 'hostile' };

export function cardOfCreature(creature: Creature): Partial<Card> {
  const figures = creatureSchema.strip().parse(plain(creature));
  return { name: creature.name, attitude: ATTITUDE_OF[creature.temper ?? USUAL_TEMPER], figures };
}

export function cardOfText(
  campaign: Campaign,
  text: string,
  creature?: Creature,
  at = campaign.clock,
): Partial<Card> {
  const { places, ways, people } = campaign.world;
  const taken = [...everyoneIn(campaign), ...places, ...ways, ...people].map(({ name }) => name);
  const name = nameIn(text, taken);
  return {
    ...(creature && cardOfCreature(creature)),
    ...(name && { name }),
    placeId: whereAt(campaign, at).placeId,
    notes: text,
  };
}

/** Whether an entry may tell of someone: a note, or what an encounter brought. */
export function mayNameSomeone(entry: Entry): boolean {
  if (entry.kind === 'note') return entry.text !== '';
  if (entry.kind !== 'encounter' || entry.quiet) return false;
  const event = eventOf(entry);
  return !event || ['tableRoll', 'rowTold', 'meeting', 'slippedPast'].includes(event.type);
}

export function cardOfEntry(campaign: Campaign, entry: Entry): Partial<Card> {
  const event = eventOf(entry);
  const kind = event && 'bands' in event ? event.bands[0]?.creature : undefined;
  const creature = campaign.library.creatures.find(({ name }) => name === kind);
  const text = event?.type === 'tableRoll' ? (event.result ?? '') : entry.text;
  return cardOfText(campaign, text, creature, Math.min(entry.at, campaign.clock));
}
