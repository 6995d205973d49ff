import { byId, DAY } from '../../core';
import type {
  Campaign,
  Character,
  DueRoll,
  DueSave,
  ExhaustionCause,
  HazardId,
  Illness,
  Level,
} from '../../model';
import { aroundOne, type Glimpse, illnessOf, isHeld, isRestSpoiled, ruleOf } from '../../rules/hazards';
import { outdoorTemperature } from '../../rules/surroundings';
import { nextDawn } from '../../rules/time';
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
  if (due.kind !== 'save') return due.kind === 'loss' && due.cause === cause;
  return (
    ruleOf(due).cause === cause && (!illness || ('diseaseId' in due && due.diseaseId === illness.diseaseId))
  );
}

export function* glimpsesOf(campaign: Campaign, character: Character, cause: HazardId): Generator<Glimpse> {
  for (const { future, due, self } of aheadOf(campaign, character)) {
    const roll = due.find((waiting) => isRollFor(waiting, character, cause));
    yield { at: future.clock, self, roll, outdoors: outdoorTemperature(future) };
  }
}

/** Of a character's present levels, those that the coming long rest must leave, and the one that it takes. */
export interface RestOutlook {
  held: Level[];
  lifted?: Level;
}

export function restOutlook(campaign: Campaign, character: Character): RestOutlook {
  if (character.exhaustion.length === 0) return { held: [] };
  // The look ahead takes it that whatever spoils their rest will be put right. Until it is, nothing is recovered.
  if (isRestSpoiled(campaign.rules, character)) return { held: character.exhaustion };
  const dawn = nextDawn(campaign);
  let before = character.exhaustion;
  for (const { future, self, around } of aheadOf(campaign, character)) {
    if (future.clock >= dawn) {
      return {
        held: before.filter((level) => isHeld(future, self, level, aroundOne(future, self, around))),
        lifted: before.findLast((level) => !self.exhaustion.includes(level)),
      };
    }
    before = [...self.exhaustion];
  }
  return { held: before };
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
      if (!('bedRest' in save) || !isRollFor(save, patient, 'disease', illness)) continue;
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
