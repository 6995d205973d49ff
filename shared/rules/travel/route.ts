import { refuse } from '../../core';
import type { Campaign, Journey, Place } from '../../model';
import { currentLeg, placeBefore, positionOf, STEPS_PER_MILE, stretchAlong } from '../../world';
import { newId, type Play } from '../engine';
import { leaveOn } from './halts';
import { leaveLeg } from './march';

/** How many legs, from the first, are behind the group or under its feet, and so keep their places. */
export function fixedLegs(journey: Journey): number {
  return journey.behind.length + (journey.going === 'waiting' && journey.progress === 0 ? 0 : 1);
}

/** Ends the current leg where the group stands, and drops the rest of the route. */
export function dropRoute(campaign: Campaign): void {
  const { journey } = campaign;
  const leg = currentLeg(campaign);
  if (leg && journey.progress > 0) {
    const miles = journey.progress / STEPS_PER_MILE;
    leaveLeg(campaign, leg, { miles, end: positionOf(campaign), endName: leg.name });
  }
  journey.ahead = [];
  journey.going = 'waiting';
}

/** Where turning back would lead: the origin, or the place of the last turn. Nowhere before a step is taken. */
export function placeBehind(campaign: Campaign): Place | undefined {
  const { behind, turnedAtLeg, progress } = campaign.journey;
  return behind.length > turnedAtLeg || progress > 0 ? placeBefore(campaign, turnedAtLeg) : undefined;
}

/** The road ahead becomes the road behind, reversed. Miles go on counting up. */
export function turnBack(play: Play): void {
  const { campaign } = play;
  const { journey } = campaign;
  const goal = placeBehind(campaign) ?? refuse('The party has not set out yet.');
  play.journal?.add('turnBack', { place: goal.name });
  dropRoute(campaign);
  const past = [journey.origin, ...journey.behind];
  for (let index = journey.behind.length; index > journey.turnedAtLeg; index--) {
    const [wayId, start] = [past[index]?.wayId, past[index - 1]?.end];
    if (wayId && start && 'placeId' in start)
      journey.ahead.push(stretchAlong(newId(play), wayId, start.placeId));
  }
  journey.turnedAtLeg = journey.behind.length;
  leaveOn(campaign, 0);
}
