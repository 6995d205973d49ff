import { counted } from '../../core';
import type { Campaign, Character, ExhaustionCause } from '../../model';
import { levelsOf } from '../../rules/ailments';
import { AILMENTS, type Trouble } from '../../rules/hazards';
import { nextDawn } from '../../rules/time';
import { glimpsesOf, isRollFor, restOutlook, type RestOutlook } from './outlook';

/** One thing that ails or threatens a character: what it has cost, what comes next and what would end it. */
export interface Complaint extends Trouble {
  cause: ExhaustionCause;
  levels: number;
  /** A long rest will not remove its levels. */
  held: boolean;
  enduranceLost: number;
}

function weariness(character: Character): Trouble[] {
  const levels = levelsOf(character, 'ordinary').length;
  const cure = `${counted(levels, 'long rest')}.`;
  return levels === 0 ? [] : [{ name: 'Ordinary exhaustion', state: '', next: null, cure }];
}

function complaintOf(
  campaign: Campaign,
  character: Character,
  cause: ExhaustionCause,
  trouble: Trouble,
  { held, lifted }: RestOutlook,
): Complaint {
  const levels = levelsOf(character, cause, trouble.illness?.diseaseId);
  const lost: Partial<Record<ExhaustionCause, number>> = character.enduranceLost;
  const isOff = cause !== 'ordinary' && !campaign.rules.hazards[cause];
  const rest =
    lifted && levels.includes(lifted)
      ? { what: 'A long rest removes a level', at: nextDawn(campaign) }
      : null;
  const isWaiting = campaign.dueRolls.some((due) => isRollFor(due, character, cause, trouble.illness));
  const own = isWaiting ? { what: 'A roll is waiting', at: campaign.clock } : trouble.next;
  const next = own && (!rest || own.at < rest.at) ? own : rest;
  return {
    ...trouble,
    state: isOff ? 'Switched off' : trouble.state,
    cause,
    levels: levels.length,
    held: levels.some((level) => held.includes(level)),
    enduranceLost: lost[cause] ?? 0,
    next,
  };
}

/** Everything that ails a character but conditions. Times hold if the weather and the party's plans do. */
export function complaintsOf(campaign: Campaign, character: Character): Complaint[] {
  if (character.death) return [];
  const rest = restOutlook(campaign, character);
  const rows = (cause: ExhaustionCause, troubles: Trouble[]): Complaint[] =>
    troubles.map((trouble) => complaintOf(campaign, character, cause, trouble, rest));
  const complaints = AILMENTS.toReversed().flatMap((hazard) =>
    rows(hazard.id, hazard.troubles(campaign, character, glimpsesOf(campaign, character, hazard.id))),
  );
  // An illness comes last, since its table of odds is long.
  return [...complaints, ...rows('ordinary', weariness(character))].sort(
    (a, b) => Number('illness' in a) - Number('illness' in b),
  );
}
