import { dayOf, HOUR, timeOn } from '../../core';
import type { Campaign, Character, Leg, Place, StuckCause } from '../../model';
import { currentLeg, currentTransport, STEPS_PER_MILE } from '../../world';
import { heldUntil, isNursing, patientToNurse } from '../surroundings';
import { marchEndsAt } from '../time';
import { explainStuck, whySlowed, whyStuck } from './hindrances';
import { currentSpeed, LAST_STRETCH, secondsToLegEnd } from './march';
import { paceOn } from './pace';

export type Standstill =
  | { cause: 'halt'; until: number }
  | { cause: 'nursing'; patient: Character }
  | { cause: 'weather' }
  | { cause: 'stuck'; by: StuckCause; reason: string };

/** Everything that would keep the party where it is if it were told to travel. The night is not among them. */
export function standstillsOf(campaign: Campaign): Standstill[] {
  const { clock, weather } = campaign;
  if (!currentLeg(campaign)) return [];
  const found: Standstill[] = [];
  const patient = isNursing(campaign) ? patientToNurse(campaign) : undefined;
  if (heldUntil(campaign) > clock) found.push({ cause: 'halt', until: heldUntil(campaign) });
  if (patient) found.push({ cause: 'nursing', patient });
  if (weather.pace === 0 && isWeatherOfMarch(campaign)) found.push({ cause: 'weather' });
  const by = whyStuck(campaign);
  if (by) found.push({ cause: 'stuck', by, reason: explainStuck(campaign, by) });
  return found;
}

/** The weather changes at dawn, so it bears on a march only from then until the halt. */
function isWeatherOfMarch(campaign: Campaign): boolean {
  const { clock, rules } = campaign;
  return clock >= timeOn(dayOf(clock), rules.day.dawn) && clock < marchEndsAt(campaign);
}

/** The march that the GM can still lengthen or shorten: today's, or tomorrow's once the party sleeps. */
export function comingMarch(campaign: Campaign): { day: number; endsAt: number } {
  const today = dayOf(campaign.clock);
  const day = campaign.clock >= timeOn(today, campaign.rules.day.sleep) ? today + 1 : today;
  return { day, endsAt: marchEndsAt(campaign, day) };
}

/** The pace of that march. A condition that will have ended before it begins does not count. */
export function comingPace(campaign: Campaign, leg: Leg): { pace: number; isHalved: boolean } {
  const begins = timeOn(comingMarch(campaign).day, campaign.rules.day.setOut);
  const party = campaign.party.map((character) => ({
    ...character,
    afflictions: character.afflictions.filter(({ endsAt }) => endsAt === null || endsAt > begins),
  }));
  const [then, transport] = [{ ...campaign, party }, currentTransport(campaign)];
  return { pace: paceOn(then, leg, transport), isHalved: !transport && whySlowed(then, leg) !== null };
}

/** The most that is worth offering to add to a march. */
const PRESSING_ON = 2 * HOUR;

export interface NearMiss {
  place: Place;
  milesShort: number;
  /** When the party would be there, and the length of march that takes. */
  at: number;
  hours: number;
}

/** The next place, if today's march ends a little short of it. */
export function nearMissOf(campaign: Campaign): NearMiss | null {
  const { rules, clock } = campaign;
  const leg = currentLeg(campaign);
  const today = dayOf(clock);
  const speed = currentSpeed(campaign);
  // Before dawn the day's weather, and so its pace, is not known.
  if (!leg || speed === 0 || isNursing(campaign) || clock < timeOn(today, rules.day.dawn)) return null;
  if (currentTransport(campaign) || whyStuck(campaign)) return null;
  const setOut = timeOn(today, rules.day.setOut);
  const from = Math.max(clock, setOut, heldUntil(campaign));
  const at = from + secondsToLegEnd(campaign, speed);
  const endsAt = marchEndsAt(campaign);
  const extra = at - Math.max(from, endsAt);
  const getsThere = from < endsAt && extra <= LAST_STRETCH;
  if (getsThere || extra > PRESSING_ON || at > timeOn(today, rules.day.sleep)) return null;
  return { place: leg.to, milesShort: (extra * speed) / STEPS_PER_MILE, at, hours: (at - setOut) / HOUR };
}
