import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import type { Campaign, Character } from '../../model';
import { runClock } from '../../play';
import type { Luck } from '../../rules/engine';
import { allHazards } from '../../rules/hazards';
import { isDead } from '../../rules/party';
import { copyForPlay } from './copy';
import { unattended } from './play-out';

/** Long enough for any but the rarest course, even of a disease that goes round the party. */
const MOST_DAYS = 120;
const PLENTY = 100_000;

const isCarrying = ({ death, illnesses }: Character): boolean => death === null && illnesses.length > 0;

/**
 * A disease that is caught on the last day is no safer than one caught on the first. Gives a function that follows the
 * sick of a run that has arrived, in bed and in want of nothing, and says whether one of them dies.
 */
export function aftermathOf(start: Campaign): (end: Campaign, random: Random, luck: Luck) => boolean {
  const hazards = { ...allHazards(false), disease: start.rules.hazards.disease };
  const rules = plain({ ...start.rules, hazards, overloadSlows: false });
  const library = { ...start.library, tables: [] };
  return (end, random, luck) => {
    if (!hazards.disease || !end.party.some(isCarrying)) return false;
    const after = Object.assign(copyForPlay(end), { rules, library, outbreaks: [], reminders: [] });
    const living = after.party.filter((character) => !isDead(character));
    const passage = {
      until: end.clock + MOST_DAYS * DAY,
      activity: 'rest' as const,
      untilEvent: false,
      held: false,
    };
    after.passage = passage;
    after.supplies.rations = after.supplies.water = PLENTY;
    const onClock = (clock: number): void => {
      if (!living.some(isCarrying) || living.some(isDead)) passage.until = clock;
    };
    runClock(unattended(after, random, null, { onClock, luck }));
    return living.some(isDead);
  };
}
