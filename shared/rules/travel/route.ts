import { dayOf, plain, refuse } from '../../core';
import type { Campaign, Journey, Leg, Place } from '../../model';
import {
  currentLeg,
  currentPlace,
  formatDistance,
  milesTravelled,
  placeBefore,
  STEPS_PER_MILE,
  stepsOf,
} from '../../world';
import { newId, type Play } from '../engine';
import { blankPlace } from './blank';
import { leaveOn } from './halts';
import { leaveLeg } from './march';

const SHORTEST_LEG = 0.01;

/** How many legs, from the first, are behind the party or under its feet, and so keep their places. */
export function fixedLegs(journey: Journey): number {
  return journey.leg + (journey.going === 'waiting' && journey.progress === 0 ? 0 : 1);
}

/** The day on which the party came to the place where it stands. */
function dayOfArrival({ journey, clock }: Campaign): number {
  const mark = journey.marks.findLast(({ kind }) => kind === 'place');
  return dayOf(mark?.miles === milesTravelled(journey) ? mark.at : clock);
}

export function replaceLegs({ campaign }: Play, legs: Leg[]): void {
  const { journey, rules } = campaign;
  for (const [index, old] of journey.legs.slice(0, fixedLegs(journey)).entries()) {
    const leg = legs[index];
    if (leg?.id !== old.id) refuse(`The party has already set out on ${old.name}, so it stays where it is.`);
    if (index < journey.leg && leg.miles !== old.miles)
      refuse(`${old.name} has been travelled, so its length stands.`);
  }
  const leg = legs[journey.leg];
  if (leg && journey.progress > 0 && stepsOf(leg) <= journey.progress) {
    refuse(
      `The party is already ${formatDistance(journey.progress / STEPS_PER_MILE, rules.units)} along ${leg.name}.`,
    );
  }
  if (journey.going === 'aboard' && !leg?.transport) journey.going = 'ownWay';
  // Transport offered in mid-leg is boarded, and paid for, when the party next moves.
  else if (journey.going === 'ownWay' && leg?.transport && !currentLeg(journey)?.transport)
    journey.going = 'waiting';
  const nights = currentPlace(journey)?.nights;
  journey.legs = legs;
  const here = currentPlace(journey);
  if (here && here.nights !== nights) leaveOn(campaign, dayOfArrival(campaign) + here.nights);
}

/** Ends the current leg where the party stands, so that whatever comes next starts from here. */
function cutLegHere({ campaign }: Play, placeName: string): void {
  const { journey } = campaign;
  const leg = currentLeg(journey);
  if (leg && journey.progress > 0) {
    leg.miles = Math.max(SHORTEST_LEG, journey.progress / STEPS_PER_MILE);
    leg.to = blankPlace(placeName, { water: !leg.dry });
    leaveLeg(campaign, leg);
  }
  journey.going = 'waiting';
}

/** Where turning back would lead: the origin, or the place of the last turn. Nowhere before a step is taken. */
export function placeBehind(journey: Journey): Place | undefined {
  const hasMoved = journey.leg > journey.turnedAtLeg || journey.progress > 0;
  return hasMoved ? placeBefore(journey, journey.turnedAtLeg) : undefined;
}

/** The road ahead becomes the road behind, reversed. Miles go on counting up. */
export function turnBack(play: Play): void {
  const { journey } = play.campaign;
  const goal = placeBehind(journey) ?? refuse('The party has not set out yet.');
  play.journal?.add('turnBack', { place: goal.name });
  cutLegHere(play, 'Turning point');
  const behind = plain(journey.legs.slice(0, journey.leg));
  // Stays and purchases were planned for the way out, and are not made a second time unasked.
  const back = behind.slice(journey.turnedAtLeg).map((leg, index) =>
    plain({
      ...leg,
      id: newId(play),
      to: { ...placeBefore(journey, journey.turnedAtLeg + index), nights: 0, rationsToBuy: 0 },
    }),
  );
  journey.legs = [...behind, ...back.toReversed()];
  journey.turnedAtLeg = journey.leg;
  leaveOn(play.campaign, 0);
}
