import { byId, DAY } from '../../core';
import type { Campaign, Character, DueRoll, DueSave, ExhaustionCause, Illness, Level } from '../../model';
import { hasLevelOf } from '../../rules/ailments';
import { illnessOf, isFreezing, isHeld } from '../../rules/hazards';
import { outdoorTemperature } from '../../rules/surroundings';
import { nextDawn, nextMeal } from '../../rules/time';
import { type Moment, momentsAhead } from '../forecast';

// What lies ahead of one character, read off the real clock so that a patient's card cannot disagree with play.

/** Longer than any disease runs, and enough for the slowest interval that the rules allow to fill in daylight. */
const HORIZON = 30 * DAY;

function* aheadOf(
  campaign: Campaign,
  { id }: Character,
  from = campaign.clock,
): Generator<Moment & { self: Character }> {
  for (const moment of momentsAhead(campaign, from + HORIZON)) {
    const self = byId(moment.future.party, id);
    if (!self || self.death) return;
    yield { ...moment, self };
  }
}

export function isRollFor(
  due: DueRoll,
  { id }: Character,
  cause: ExhaustionCause,
  illness?: Illness,
): boolean {
  if (!('who' in due) || due.who !== id) return false;
  if (due.kind === 'loss') return due.cause === cause;
  if (due.against === 'disease') return due.diseaseId === illness?.diseaseId;
  return cause === (due.against === 'freezing' || due.against === 'warming' ? 'cold' : due.against);
}

/** The character just after the next meal; undefined if it is the death of them. */
export function afterMeal(campaign: Campaign, character: Character): Character | undefined {
  const meal = nextMeal(campaign);
  for (const { future, self } of aheadOf(campaign, character)) if (future.clock >= meal) return self;
  return undefined;
}

/** Of a character's present levels, those that the coming long rest must leave, and the one that it takes. */
export interface RestOutlook {
  held: Level[];
  lifted?: Level;
}

export function restOutlook(campaign: Campaign, character: Character): RestOutlook {
  if (character.exhaustion.length === 0) return { held: [] };
  // The look ahead takes it that they will get dry. Until they do, nothing is recovered.
  if (isFreezing(campaign.rules, character)) return { held: character.exhaustion };
  const dawn = nextDawn(campaign);
  let before = character.exhaustion;
  for (const { future, self, around } of aheadOf(campaign, character)) {
    if (future.clock >= dawn) {
      return {
        held: before.filter((level) => isHeld(campaign.rules, self, level, around)),
        lifted: before.findLast((level) => !self.exhaustion.includes(level)),
      };
    }
    before = [...self.exhaustion];
  }
  return { held: before };
}

/** When heat or cold next calls for a save, or heatstroke eases. `exposed` is false for easing and for warming up. */
export function nextTurnOf(
  hazard: 'heat' | 'cold',
  campaign: Campaign,
  character: Character,
): { at: number; exposed: boolean } | null {
  const levels = hazard === 'heat' ? character.exhaustion.filter(({ cause }) => cause === hazard) : [];
  for (const { future, due, self } of aheadOf(campaign, character)) {
    const roll = due.find((waiting) => isRollFor(waiting, character, hazard));
    if (roll) return { at: future.clock, exposed: roll.kind !== 'save' || roll.against !== 'warming' };
    if (levels.some((level) => !self.exhaustion.includes(level))) return { at: future.clock, exposed: false };
    const isAiling =
      hazard === 'heat'
        ? hasLevelOf(self, hazard)
        : self.enduranceLost.cold > 0 || self.cold.wetness !== 'dry';
    if (!isAiling && outdoorTemperature(future) !== hazard) break;
  }
  return null;
}

/** One of a patient's saves against a disease, as things would stand for it. */
export interface Morning {
  at: number;
  save: Extract<DueSave, { against: 'disease' }>;
  dosed: boolean;
  /** Doses left in the packs afterwards. */
  medicine: number;
  /** Exhaustion is only what is left of today's: more hunger or thirst is not the disease's doing. */
  state: Pick<Character, 'exhaustion' | 'enduranceLost' | 'afflictions'>;
}

export function* morningsOf(campaign: Campaign, patient: Character, illness: Illness): Generator<Morning> {
  // However long an incubation the GM's dice allow, a card must not run the clock for years.
  const from = Math.min(Math.max(illness.onsetAt ?? 0, campaign.clock), campaign.clock + 12 * HORIZON);
  for (const { future, due, self } of aheadOf(campaign, patient, from)) {
    for (const save of due) {
      if (save.kind !== 'save' || save.against !== 'disease' || !isRollFor(save, patient, 'disease', illness))
        continue;
      yield {
        at: future.clock,
        save,
        dosed: illnessOf(self, illness.diseaseId)?.dosed === true,
        medicine: future.supplies.medicine,
        state: {
          exhaustion: self.exhaustion.filter((level) => patient.exhaustion.includes(level)),
          enduranceLost: { ...self.enduranceLost },
          afflictions: self.afflictions.map((affliction) => ({ ...affliction })),
        },
      };
    }
  }
}
