import { z } from 'zod';
import { barToHours } from '../encounters/fight';
import { command } from '../engine/command';
import { ask } from '../engine/prompts';
import { refuse } from '../engine/refusal';
import { isWaiting, type Turn } from '../engine/turn';
import { counted } from '../engine/words';
import { type Activity, activitySchema, type Campaign } from '../model';
import { amount, id, LAST_SECOND, whole } from '../model/fields';
import { countTravellers } from '../party/members';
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
  if (!turn.montage && isWaiting(campaign)) refuse('Answer what is waiting first.', 'waiting');
  if (until > LAST_SECOND) refuse('The clock runs for ten thousand years at most.');
  const longer = campaign.passage?.resumes ?? campaign.passage;
  campaign.passage = { until, activity, untilEvent, held: false };
  // Minutes in the water or an hour by the fire are played inside the day's travel, which goes on afterwards.
  const isPause = !turn.montage && (activity === 'wait' || activity === 'shelter');
  if (isPause && longer && longer.until > until)
    campaign.passage.resumes = {
      until: longer.until,
      activity: longer.activity,
      untilEvent: longer.untilEvent,
    };
  turn.running = true;
}

function beginTravel(turn: Turn, until: number, untilEvent = false): void {
  const bar = barToTravel(turn.campaign);
  if (bar) refuse(bar);
  begin(turn, until, 'travel', untilEvent);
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

  travelDay: command({}, 'Travel a day', (turn) => beginTravel(turn, morningAfter(turn.campaign, 1))),

  travelUntilEvent: command({}, 'Travel until something happens', (turn) =>
    beginTravel(turn, turn.campaign.clock + QUIET_DAYS * DAY, true),
  ),

  /** Makes camp until the night's rest ends. */
  longRest: command({}, 'Long rest', (turn) =>
    begin(turn, nextHour(turn.campaign.clock, turn.campaign.rules.day.dawn), 'rest'),
  ),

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
    const { until, activity, untilEvent } = turn.campaign.passage ?? refuse('There is nothing to continue.');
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
      const { campaign } = turn;
      const { legs, leg } = campaign.journey;
      const stopAtLeg =
        toEndOfLeg === undefined ? legs.length : legs.findIndex(({ id }) => id === toEndOfLeg) + 1;
      const stopAt = stopForReminders ? (campaign.reminders[0]?.at ?? Infinity) : Infinity;
      const reminders = campaign.reminders.filter(({ at }) => at === stopAt).map(({ text }) => text);
      turn.montage = true;
      turn.stopAtLeg = stopAtLeg;
      beginTravel(turn, Math.min(stopAt, morningAfter(campaign, days)));
      if (stopAtLeg <= leg) refuse('The party has already passed that place.');
      runClock(turn);
      turn.montage = false;
      if (campaign.clock === stopAt) for (const text of reminders) ask(turn, { kind: 'reminder', text });
    },
  ),
};
