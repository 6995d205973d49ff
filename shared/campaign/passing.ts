import { z } from 'zod';
import { barToHours } from '../encounters/fight';
import { requireHitDealt } from '../encounters/fight-hit';
import { command, plain } from '../engine/command';
import { ask } from '../engine/prompts';
import { refuse } from '../engine/refusal';
import { isWaiting, type Turn } from '../engine/turn';
import { counted } from '../engine/words';
import { type Activity, activitySchema, type Campaign, type Journey } from '../model';
import { amount, id, LAST_SECOND, whole } from '../model/fields';
import { countTravellers } from '../party/members';
import { nextDawn } from '../time/daily';
import { DAY, formatSpan, HOUR, MINUTE, nextHour } from '../time/units';
import { hasArrived } from '../travel/position';
import { morningAfter } from '../travel/surroundings';
import { runClock } from './clock';

/** The longest span that one command passes. */
export const LONGEST_PASSAGE_DAYS = 3660;
/** "Until something happens" gives up after this long. */
const QUIET_DAYS = 60;

/** Why the party cannot travel now, if it cannot. */
export function barToTravel(campaign: Campaign): string | null {
  const { journey, scene } = campaign;
  if (scene.fight) return barToHours(campaign);
  if (countTravellers(campaign) === 0) return 'There is nobody to travel. Add someone to the party.';
  if (journey.legs.length === 0) return 'There is no route yet. Add a leg.';
  return hasArrived(journey) ? 'The party has arrived. Add a leg or start the next journey.' : null;
}

function begin(turn: Turn, until: number, activity: Activity, untilEvent = false): void {
  const { campaign } = turn;
  // Rounds or minutes of waiting can be part of a fight, as when lying in ambush.
  const bar = activity === 'wait' && until - campaign.clock < HOUR ? null : barToHours(campaign);
  if (bar) refuse(bar);
  requireHitDealt(campaign);
  if (!turn.montage && isWaiting(campaign)) refuse('Answer what is waiting first.', 'waiting');
  if (until > LAST_SECOND) refuse('The clock runs for ten thousand years at most.');
  const longer = campaign.passage?.resumes ?? campaign.passage;
  campaign.passage = { until, activity, untilEvent, held: false };
  // Minutes in the water or an hour by the fire are played inside the day's travel, which goes on afterwards.
  const isPause = !turn.montage && (activity === 'wait' || activity === 'shelter');
  if (isPause && longer && longer.until > until) {
    const { until, activity, untilEvent, montage } = plain(longer);
    campaign.passage.resumes = { until, activity, untilEvent, ...(montage && { montage }) };
  }
  turn.running = true;
}

function beginTravel(turn: Turn, until: number, untilEvent = false): void {
  const bar = barToTravel(turn.campaign);
  if (bar) refuse(bar);
  begin(turn, until, 'travel', untilEvent);
}

/** The index of the leg that follows this one; 0 if it is not on the route. */
function legAfter({ legs }: Journey, legId: string): number {
  return legs.findIndex(({ id }) => id === legId) + 1;
}

/** A montage that a reminder stops leaves the rest of itself as the passage to continue. */
function playMontage(turn: Turn, until: number, toEndOfLeg: string | null, stopForReminders: boolean): void {
  const { campaign } = turn;
  const { journey } = campaign;
  const stopAtLeg = (toEndOfLeg !== null && legAfter(journey, toEndOfLeg)) || journey.legs.length;
  const stopAt = stopForReminders ? (campaign.reminders[0]?.at ?? Infinity) : Infinity;
  const reminders = campaign.reminders.filter(({ at }) => at === stopAt).map(({ text }) => text);
  turn.montage = true;
  turn.stopAtLeg = stopAtLeg;
  beginTravel(turn, Math.min(stopAt, until));
  runClock(turn);
  turn.montage = false;
  if (campaign.clock !== stopAt) return;
  for (const text of reminders) ask(turn, { kind: 'reminder', text });
  if (stopAt < until && journey.leg < stopAtLeg && countTravellers(campaign) > 0)
    campaign.passage = { until, activity: 'travel', untilEvent: false, held: true, montage: { toEndOfLeg } };
}

export const passingCommands = {
  advance: command(
    {
      hours: amount(0, LONGEST_PASSAGE_DAYS * 24),
      activity: activitySchema,
      montage: z.boolean().default(false),
    },
    ({ hours }) => `Pass ${formatSpan(Math.round(hours * HOUR))}`,
    (turn, { hours, activity, montage }) => {
      turn.montage = montage;
      begin(turn, turn.campaign.clock + Math.round(hours * HOUR), activity);
    },
  ),

  /** To the hour of setting out that follows the next dawn. */
  travelDay: command({}, 'Travel a day', (turn) => {
    const { campaign } = turn;
    beginTravel(turn, nextHour(nextDawn(campaign), campaign.rules.day.setOut));
  }),

  travelUntilEvent: command({}, 'Travel until something happens', (turn) =>
    beginTravel(turn, turn.campaign.clock + QUIET_DAYS * DAY, true),
  ),

  /** Makes camp until the night's rest ends. */
  longRest: command({}, 'Long rest', (turn) => begin(turn, nextDawn(turn.campaign), 'rest')),

  restDays: command(
    { days: whole(1, LONGEST_PASSAGE_DAYS) },
    ({ days }) => `Rest ${counted(days, 'day')}`,
    (turn, { days }) => begin(turn, morningAfter(turn.campaign, days), 'rest'),
  ),

  /** In shade or by a fire. */
  interlude: command({}, 'Interlude', (turn) =>
    begin(turn, turn.campaign.clock + turn.campaign.rules.heat.interludeMinutes * MINUTE, 'shelter'),
  ),

  /** Goes on with the passage that a prompt or an encounter broke into. */
  resume: command({}, 'Continue', (turn) => {
    const { until, activity, untilEvent, montage } =
      turn.campaign.passage ?? refuse('There is nothing to continue.');
    if (montage && !isWaiting(turn.campaign)) return playMontage(turn, until, montage.toEndOfLeg, true);
    begin(turn, until, activity, untilEvent);
  }),

  /** Travels without questions for so many `days`, or to the end of a leg, and never past the journey's end. */
  montage: command(
    {
      days: whole(1, LONGEST_PASSAGE_DAYS).default(LONGEST_PASSAGE_DAYS),
      toEndOfLeg: id.optional(),
      /** A reminder is the GM's own request to be stopped. Without this it is only written in the journal. */
      stopForReminders: z.boolean().default(true),
    },
    'Montage',
    (turn, { days, toEndOfLeg, stopForReminders }) => {
      const { journey } = turn.campaign;
      if (toEndOfLeg !== undefined && legAfter(journey, toEndOfLeg) <= journey.leg)
        refuse('The party has already passed that place.');
      playMontage(turn, morningAfter(turn.campaign, days), toEndOfLeg ?? null, stopForReminders);
    },
  ),
};
