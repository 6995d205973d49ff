import { counted, refuse, titled } from '../../core';
import type { Character, Level, LossCause, Provision, Rules } from '../../model';
import {
  addExhaustion,
  clearExhaustion,
  hasLevelOf,
  levelOf,
  regainEndurance,
  removeExhaustion,
} from '../ailments';
import type { Play } from '../engine';
import { mustLive } from '../party';

interface Deprivation {
  cause: 'hunger' | 'thirst';
  /** So many levels after so many days. */
  levels: number;
  afterDays: number;
  /** Endurance is lost every so many days, and so much comes back on each supplied day. */
  lossEveryDays: number;
  regained: number;
}

export const DEPRIVATIONS: Readonly<Record<Provision, Deprivation>> = {
  food: { cause: 'hunger', levels: 1, afterDays: 2, lossEveryDays: 7, regained: 1 },
  water: { cause: 'thirst', levels: 2, afterDays: 1, lossEveryDays: 1, regained: 2 },
};

export interface Harm {
  levels: number;
  loss: LossCause | null;
}

/** All the exhaustion that so many days without food or water bring. */
function levelsAfter(rules: Rules, provision: Provision, days: number): number {
  const { levels, afterDays } = DEPRIVATIONS[provision];
  const periods = Math.floor(days / afterDays);
  return levels * (rules.repeats[provision] ? periods : Math.min(1, periods));
}

/** What the meal that ends so many days without food or water brings. */
export function harmOfDay(rules: Rules, provision: Provision, day: number): Harm {
  const { cause, lossEveryDays } = DEPRIVATIONS[provision];
  return {
    levels: levelsAfter(rules, provision, day) - levelsAfter(rules, provision, day - 1),
    loss: day % lossEveryDays === 0 ? cause : null,
  };
}

/** The GM's word on the count of days. The exhaustion follows it; lost Endurance has a ruling of its own. */
export function setDaysWithout(play: Play, character: Character, provision: Provision, days: number): void {
  const { rules } = play.campaign;
  const { cause } = DEPRIVATIONS[provision];
  if (days === character.daysWithout[provision]) return;
  if (days > 0 && !rules.hazards[cause]) refuse(`${titled(cause)} is switched off on the Rules screen.`);
  mustLive(character).daysWithout[provision] = days;
  const isOfCause = (level: Level): boolean => level.cause === cause;
  const more = levelsAfter(rules, provision, days) - character.exhaustion.filter(isOfCause).length;
  if (more > 0) addExhaustion(play, character, levelOf(cause), more);
  for (let over = -more; over > 0; over--) removeExhaustion(play, character, isOfCause);
}

export function goWithout(play: Play, character: Character, provision: Provision): void {
  const { rules, dueRolls } = play.campaign;
  const { cause } = DEPRIVATIONS[provision];
  if (!rules.hazards[cause]) return beSupplied(play, character, provision);
  const days = ++character.daysWithout[provision];
  play.journal?.add('ailment', `${character.name} has gone ${counted(days, 'day')} without ${provision}`, {
    about: [character],
  });
  const { levels, loss } = harmOfDay(rules, provision, days);
  if (levels > 0) addExhaustion(play, character, levelOf(cause), levels);
  if (loss) dueRolls.push({ kind: 'loss', who: character.id, cause });
}

/** One supplied day resets the count and is the first day of recovery. */
export function beSupplied(play: Play, character: Character, provision: Provision): void {
  const { daysWithout: days, enduranceLost: lost, exhaustion } = character;
  // Most meals of a forecast end here, spared the slow look-ups by name below.
  if (days.food + days.water + lost.hunger + lost.thirst + exhaustion.length === 0) return;
  const { cause, regained } = DEPRIVATIONS[provision];
  if (days[provision] === 0 && lost[cause] === 0 && !hasLevelOf(character, cause)) return;
  days[provision] = 0;
  play.journal?.add('ailment', `${character.name} recovers from ${cause}`, { about: [character] });
  clearExhaustion(play, character, cause);
  regainEndurance(play, character, cause, regained);
}
