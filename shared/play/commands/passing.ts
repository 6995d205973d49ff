import { z } from 'zod';
import { counted, DAY, formatSpan, HOUR, nextHour, peek, plain, refuse, removeWhere } from '../../core';
import {
  type Activity,
  activitySchema,
  amount,
  type Campaign,
  id,
  LAST_SECOND,
  type Passage,
  whole,
} from '../../model';
import { isWaiting, type Play } from '../../rules/engine';
import { barToHours, requireHitDealt } from '../../rules/fights';
import { interludeSeconds } from '../../rules/hazards';
import { hasTravellers } from '../../rules/party';
import { stayAtFork } from '../../rules/places';
import { askReminder } from '../../rules/plots';
import { morningAfter } from '../../rules/surroundings';
import { nextDawn } from '../../rules/time';
import { explainStuck, whyGivenUp } from '../../rules/travel';
import { campaignsOf, currentPlace, hasArrived } from '../../world';
import { runClock } from '../clock';
import { command } from '../command';

/** The longest span that one command passes. */
export const LONGEST_PASSAGE_DAYS = 3660;
/** "Until something happens" gives up after this long. */
const QUIET_DAYS = 60;

/** Why the party cannot travel now, if it cannot. */
export function barToTravel(campaign: Campaign): string | null {
  const { scene } = campaign;
  if (scene.fight) return barToHours(campaign);
  if (!hasTravellers(campaign)) return 'There is nobody to travel. Add someone to the party.';
  if (campaign.legs.length === 0) return 'There is no route yet. Use Go to… or add a leg.';
  return hasArrived(campaign)
    ? `${campaign.groupName} has ${currentPlace(campaign) ? 'arrived' : 'no route'}. Use Go to… or add a leg.`
    : null;
}

export function begin(play: Play, until: number, activity: Activity, untilEvent = false): void {
  const { campaign } = play;
  // Rounds or minutes of waiting can be part of a fight, as when lying in ambush.
  const bar = activity === 'wait' && until - campaign.clock < HOUR ? null : barToHours(campaign);
  if (bar) refuse(bar);
  requireHitDealt(campaign);
  if (!play.montage && isWaiting(campaign)) refuse('Answer what is waiting first.', 'waiting');
  if (until > LAST_SECOND) refuse('The clock runs for ten thousand years at most.');
  campaignsOf(campaign).forEach(stayAtFork);
  const longer = campaign.passage?.resumes ?? campaign.passage;
  campaign.passage = { until, activity, untilEvent, held: false };
  // Minutes in the water or an hour by the fire are played inside the day's travel, which goes on afterwards.
  const isPause = !play.montage && (activity === 'wait' || activity === 'shelter');
  if (isPause && longer && longer.until > until) {
    const { until, activity, untilEvent, montage, groupId } = longer;
    campaign.passage.resumes = plain({ until, activity, untilEvent, montage, groupId });
  }
  play.running = true;
}

function beginTravel(play: Play, until: number, untilEvent = false): void {
  const bar = barToTravel(play.campaign);
  if (bar) refuse(bar);
  // A span of set length is passed where the party stands. An open-ended one would never end.
  const cause = (untilEvent || play.legsToLeave !== null) && whyGivenUp(play.campaign);
  if (cause) refuse(`${play.campaign.groupName} cannot go on: ${explainStuck(play.campaign, cause)}`);
  begin(play, until, 'travel', untilEvent);
}

/** The index of the leg that follows this one; 0 if it is not on the route. */
function legAfter({ legs }: Campaign, legId: string): number {
  return legs.findIndex(({ id }) => id === legId) + 1;
}

/** A montage that a reminder, a meeting or a fight stops leaves the rest of itself as the passage to continue. */
function playMontage(
  play: Play,
  until: number,
  montage: NonNullable<Passage['montage']>,
  stopForReminders: boolean,
): void {
  const { campaign } = play;
  const [{ journey, legs }, { toEndOfLeg, settlesFights }] = [campaign, montage];
  const legsToLeave = legs.length - ((toEndOfLeg !== null && legAfter(campaign, toEndOfLeg)) || legs.length);
  const stopAt = stopForReminders ? (campaign.reminders[0]?.at ?? Infinity) : Infinity;
  const reminders = peek(campaign.reminders).filter(({ at }) => at === stopAt);
  play.montage = true;
  play.stopsForFights = !settlesFights;
  play.legsToLeave = legsToLeave;
  beginTravel(play, Math.min(stopAt, until));
  runClock(play);
  play.montage = false;
  if (campaign.clock === stopAt) for (const reminder of reminders) askReminder(play, reminder);
  const isOver = campaign.clock >= until || journey.ahead.length <= legsToLeave || !hasTravellers(campaign);
  const rest: Passage = { until, activity: 'travel', untilEvent: false, held: true, montage };
  if (campaignsOf(campaign).length > 1) rest.groupId = campaign.groupId;
  const fights = campaignsOf(campaign).flatMap(({ scene }) => scene.fight ?? []);
  for (const fight of fights) fight.interrupted = isOver ? null : plain(rest);
  if (!isOver && fights.length === 0 && isWaiting(campaign)) campaign.passage = rest;
}

function resume(play: Play): void {
  const { until, activity, untilEvent, montage } =
    play.campaign.passage ?? refuse('There is nothing to continue.');
  if (montage && !isWaiting(play.campaign)) return playMontage(play, until, plain(montage), true);
  begin(play, until, activity, untilEvent);
}

export const passingCommands = {
  advance: command(
    {
      hours: amount(0, LONGEST_PASSAGE_DAYS * 24),
      activity: activitySchema,
      montage: z.boolean().default(false),
    },
    ({ hours }) => `Pass ${formatSpan(Math.round(hours * HOUR))}`,
    (play, { hours, activity, montage }) => {
      play.montage = montage;
      begin(play, play.campaign.clock + Math.round(hours * HOUR), activity);
    },
  ),

  /** To the hour of setting out that follows the next dawn. */
  travelDay: command({}, 'Travel a day', (play) => {
    const { campaign } = play;
    beginTravel(play, nextHour(nextDawn(campaign), campaign.rules.day.setOut));
  }),

  travelUntilEvent: command({}, 'Travel until something happens', (play) =>
    beginTravel(play, play.campaign.clock + QUIET_DAYS * DAY, true),
  ),

  /** Makes camp until the night's rest ends. */
  longRest: command({}, 'Long rest', (play) => begin(play, nextDawn(play.campaign), 'rest')),

  restDays: command(
    { days: whole(1, LONGEST_PASSAGE_DAYS) },
    ({ days }) => `Rest ${counted(days, 'day')}`,
    (play, { days }) => begin(play, morningAfter(play.campaign, days), 'rest'),
  ),

  /** In shade or by a fire. */
  interlude: command({}, 'Interlude', (play) =>
    begin(play, play.campaign.clock + interludeSeconds(play.campaign.rules), 'shelter'),
  ),

  /** Goes on with the passage that a prompt or an encounter broke into. */
  resume: command({}, 'Continue', resume),

  /** Notes the reminders that stopped a montage, and plays the rest of it. */
  continueMontage: command({}, 'Montage', (play) => {
    removeWhere(play.campaign.prompts, ({ kind }) => kind === 'reminder');
    resume(play);
  }),

  /** Travels without questions for so many `days`, or to the end of a leg, and never past the journey's end. */
  montage: command(
    {
      days: whole(1, LONGEST_PASSAGE_DAYS).default(LONGEST_PASSAGE_DAYS),
      toEndOfLeg: id.optional(),
      /** A reminder is the GM's own request to be stopped. Without this it is only written in the journal. */
      stopForReminders: z.boolean().default(true),
      /** Without this it stops for a meeting that comes to blows. */
      settlesFights: z.boolean().default(false),
    },
    'Montage',
    (play, { days, toEndOfLeg, stopForReminders, settlesFights }) => {
      const { campaign } = play;
      const { journey } = campaign;
      if (toEndOfLeg !== undefined && legAfter(campaign, toEndOfLeg) <= journey.behind.length)
        refuse(`${campaign.groupName} has already passed that place.`);
      playMontage(
        play,
        morningAfter(play.campaign, days),
        { toEndOfLeg: toEndOfLeg ?? null, settlesFights },
        stopForReminders,
      );
    },
  ),
};
