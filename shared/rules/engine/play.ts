import type { Random } from '../../core/dice';
import type { Campaign, Character, Killer } from '../../model';
import { campaignOf, wholeOf } from '../../world';
import { Journal } from './journal';

/** How much better than their odds the saves against disease have gone, in 400ths of a save. Each averages 0. */
export interface Luck {
  /** Up to the first that failed. */
  resisting: number;
  recovering: number;
  hasFailedToResist: boolean;
}

/** One command's work in progress. Every rule takes it. */
export interface Play {
  /** A draft in play; a plain copy in a forecast. */
  readonly campaign: Campaign;
  readonly random: Random;
  /** Absent in a forecast. Report with `journal?.add(…)`, which then skips the wording as well. */
  readonly journal: Journal | undefined;
  /** The party's protocols answer every question. */
  montage: boolean;
  /** In a montage, a meeting that comes to blows opens the tracker instead of being settled by the dice. */
  stopsForFights?: boolean;
  /** The clock goes on with the passage once the command itself is done. */
  running: boolean;
  /** Ends the passage when only so many legs are ahead, or when nobody is left to travel them. */
  legsToLeave: number | null;
  /** On the clock's last step no timer ran and nobody was under a condition. No save or answer has touched anyone since. */
  isCalm?: boolean;
  /** Is called in place of a death, when a forecast asks what the road would have held for the living. */
  spare?: (character: Character, killer: Killer) => void;
  /** No meeting comes to blows. Only a forecast that uses `spare` asks for it. */
  isTruce?: boolean;
  /** Only a forecast counts it. */
  readonly luck?: Luck;
  /** Hears of each move of the clock. */
  readonly onClock?: (clock: number, until: number) => void;
}

export function newId({ campaign }: Play): string {
  return `#${campaign.nextId++}`;
}

/** Something has happened that "until something happens" stops for. */
export function somethingHappens({ campaign }: Play): void {
  if (campaign.passage?.untilEvent) campaign.passage = null;
}

/** The GM has a scene to play: no answer restarts the clock until they say "continue". */
export function holdClock({ campaign }: Play): void {
  if (campaign.passage) campaign.passage.held = true;
}

/** After a routine answer the clock goes on by itself. */
export function carryOn(play: Play): void {
  play.running = true;
}

export function hasQuestions({ prompts, dueRolls }: Pick<Campaign, 'prompts' | 'dueRolls'>): boolean {
  return prompts.length > 0 || dueRolls.length > 0;
}

/** "Which way?" is only an offer, since a group may as well rest or fight where it stands. */
function isHeldUp({ prompts, dueRolls }: Pick<Campaign, 'prompts' | 'dueRolls'>): boolean {
  return dueRolls.length > 0 || prompts.some(({ kind }) => kind !== 'fork');
}

/** Whatever stops the clock for one group stops it for all. */
export function isWaiting(campaign: Campaign): boolean {
  return campaign.whole ? campaign.whole.groups.some(isHeldUp) : isHeldUp(campaign);
}

/** The same work for each group in turn, writing to one journal. None of it may edit a way or a route. */
export function everyGroup(play: Play): Play[] {
  const { whole } = play.campaign;
  if (!whole) return [play];
  return whole.groups.map(({ id }) => playOf(play, id, true));
}

/** The same work for another group, writing to the same journal. `isSteady` is as for `campaignOf`. */
export function playOf(play: Play, groupId: string, isSteady = false): Play {
  const campaign = campaignOf(wholeOf(play.campaign), groupId, isSteady);
  return { ...play, campaign, journal: play.journal && new Journal(campaign, play.journal.entries) };
}

/** The same work for each of the other groups that are here. */
export function groupsBeside(play: Play): Play[] {
  const { whole, beside } = play.campaign;
  return whole?.groups.filter(({ id }) => beside.includes(id)).map(({ id }) => playOf(play, id)) ?? [];
}

/** Appends to a history that a saved campaign keeps bounded. A forecast's run is read whole, so it drops nothing. */
export function remember<Item>({ journal }: Play, history: Item[], item: Item, most: number): void {
  if (journal && history.length >= most) history.splice(0, most / 2);
  history.push(item);
}
