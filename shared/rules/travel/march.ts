import { byId, dayOf, MINUTE, refuse, timeOn } from '../../core';
import { type Campaign, isWater, type Leg, type PastLeg } from '../../model';
import type { MarchWorking } from '../../wording';
import {
  campaignsOf,
  currentLeg,
  currentPlace,
  currentTransport,
  endOfHop,
  hasArrived,
  isClosedTo,
  keepsApart,
  milesBefore,
  milesTravelled,
  partOfLine,
  stepsAlong,
  stepsOf,
  stepsOnMap,
  toKeep,
  totalMiles,
  transportAboard,
  truePositionOf,
  WITHIN_REACH,
} from '../../world';
import { ask, type Play } from '../engine';
import { comeOut } from '../inside';
import { markTrail, milesBeforeToday, moveCamp } from '../party';
import { stepsToTrap } from '../perception';
import { noteArrival, noteDeparture, rememberClosures } from '../places';
import {
  capacityOf,
  fareAhead,
  isCarried,
  loadOf,
  needsPassage,
  pay,
  refillWater,
  shareOfFare,
} from '../supplies';
import { isDueToMarch, isNursing, patientToNurse } from '../surroundings';
import { noticeStuck, whySlowed } from './hindrances';
import { stockUp } from './making-do';
import { paceOn, speedOn } from './pace';
import { comeToGate, leaveByGate } from './stricken';

/** Nobody makes camp so short a walk from a place, as they would after losing a few rounds to a fight. */
export const LAST_STRETCH = 15 * MINUTE;

/** The next place on the route, or else its end. A leg may end at a mere border. */
function nextStop({ legs, journey }: Campaign, leg: Leg): Leg['to'] {
  const ahead = legs.slice(journey.behind.length);
  return (ahead.find(({ isCutShort }) => !isCutShort) ?? ahead.at(-1) ?? leg).to;
}

/** Starts the current leg, on its transport for whatever the purse can pay of the fare, or without. */
export function setOut(play: Play, leg: Leg, going: 'ownWay' | 'aboard'): void {
  const { campaign, journal } = play;
  const { journey, supplies } = campaign;
  const from = currentPlace(campaign);
  if (going === 'ownWay' && needsPassage(campaign, leg)) refuse(`${campaign.groupName} has no boat.`);
  if (from) {
    leaveByGate(play, from);
    rememberClosures(play);
  }
  journey.going = going;
  if (journey.outside.length > 0) journey.outside = [];
  noteDeparture(play, leg);
  if (from?.feeds && going === 'ownWay' && !keepsApart(campaign)) stockUp(play, from);
  if (from?.water) refillWater(play);
  const [load, capacity] =
    journal && going === 'ownWay' && !isCarried(leg, null)
      ? [loadOf(campaign), capacityOf(campaign)]
      : [0, 0];
  journal?.add('departure', { place: from?.name ?? null, to: nextStop(campaign, leg).name, load, capacity });
  if (going === 'aboard' && leg.transport) {
    const fare = Math.min(shareOfFare(campaign, leg), supplies.purse);
    // A vehicle keeps its own hours.
    journey.march = null;
    pay(supplies, fare);
    journal?.consequence({ type: 'aboard', transport: leg.transport.name, fare });
  } else if (load > capacity) journal?.consequence({ type: 'overloaded' });
}

/** Settles what must be settled before the party takes another step. It may leave a prompt. */
export function prepareToMarch(play: Play): void {
  const { campaign } = play;
  const { journey } = campaign;
  const leg = currentLeg(campaign);
  if (campaign.inside && campaign.activity === 'travel') comeOut(play);
  if (leg && journey.going === 'waiting' && transportAboard(campaign)) journey.going = 'aboard';
  const isDue = isDueToMarch(campaign);
  const nursing = isDue && isNursing(campaign);
  noticeStuck(play, isDue && !nursing);
  if (!leg || !isDue) return;
  if (nursing !== journey.nursing) {
    journey.nursing = nursing;
    if (nursing) play.journal?.add('nursing', { patient: patientToNurse(campaign)?.name ?? '' });
    else play.journal?.add('nursingEnd', {});
  }
  if (nursing || journey.stuck || journey.going !== 'waiting') return;
  if (fareAhead(campaign) > campaign.supplies.purse) ask(play, { kind: 'fare' });
  else setOut(play, leg, leg.transport ? 'aboard' : 'ownWay');
}

/** Steps a second, while the party is moving. */
export function currentSpeed(campaign: Campaign): number {
  const leg = currentLeg(campaign);
  return leg ? speedOn(campaign, leg, currentTransport(campaign)) : 0;
}

export function secondsToLegEnd(campaign: Campaign, speed: number): number {
  const { journey } = campaign;
  const leg = currentLeg(campaign);
  return leg ? Math.ceil((stepsOf(leg) - journey.progress) / speed) : Infinity;
}

/** Puts the leg behind the group, with a record of how it was travelled and where it ended. */
export function leaveLeg(
  campaign: Campaign,
  leg: Leg,
  ending: Pick<PastLeg, 'miles' | 'end' | 'endName'>,
): void {
  const { journey, world } = campaign;
  const [transport, [stretch]] = [currentTransport(campaign), journey.ahead];
  const share = ending.miles < leg.miles ? ending.miles / leg.miles : 1;
  const line =
    stretch?.wayId === null &&
    toKeep(campaign, world.map && share < 1 ? partOfLine(world.map, stretch.line, 0, share) : stretch.line);
  journey.behind.push({
    id: leg.id,
    wayId: leg.wayId,
    name: leg.name,
    terrain: leg.terrain,
    pace: paceOn(campaign, leg, transport),
    transport: transport && { ...transport },
    ...(line && { line }),
    ...ending,
    endedAt: campaign.clock,
  });
  journey.ahead.shift();
  journey.progress = 0;
  journey.going = 'waiting';
}

/** The end of a leg that is at no place, such as the border between two countries, is no reason to stop. */
function passPoint(play: Play, leg: Leg): void {
  const { campaign, journal } = play;
  const [stretch] = campaign.journey.ahead;
  if (stretch)
    leaveLeg(campaign, leg, { miles: leg.miles, end: { ...endOfHop(stretch) }, endName: leg.to.name });
  const next = currentLeg(campaign);
  if (!leg.dry) refillWater(play);
  if (!next) {
    journal?.add('arrival', { place: leg.to.name, isEnd: false });
    if (!play.montage) campaign.passage = null;
  } else if (!next.transport && !needsPassage(campaign, next) && !next.isWrongWay) {
    campaign.journey.going = 'ownWay';
    noteDeparture(play, next);
    // A lost group's borders are not where its route has them.
    if (next.name !== leg.name && !campaign.lost)
      journal?.add('enters', { ground: next.name, isWay: next.wayId !== null, quiet: true });
  }
}

/** Nobody goes ashore where two sea routes meet, unless there is another ship to take or a fare to pay. */
function sailsOnTo(campaign: Campaign, { to, terrain, transport, nights }: Leg): Leg | undefined {
  const next = currentLeg(campaign);
  if (nights > 0 || !to.passThrough || !isWater(terrain) || !next || next.isWrongWay) return undefined;
  const isSameShip = next.transport?.fare === 0 && next.transport.name === transport?.name;
  return isSameShip && !isClosedTo(campaign, next.wayId) ? next : undefined;
}

function reachPlace(play: Play, leg: Leg): void {
  if (leg.isCutShort) return passPoint(play, leg);
  const { campaign } = play;
  const { journey, clock } = campaign;
  const [place, wasAboard] = [leg.to, journey.going === 'aboard'];
  leaveLeg(campaign, leg, { miles: leg.miles, end: { placeId: place.id }, endName: place.name });
  const arrived = hasArrived(campaign);
  play.journal?.add('arrival', { place: place.name, isEnd: arrived });
  journey.leavesOn = dayOf(clock) + leg.nights;
  if (leg.nights > 0 && !arrived) play.journal?.consequence({ type: 'staying', nights: leg.nights });
  markTrail(play, 'place', place.name);
  const onward = wasAboard ? sailsOnTo(campaign, leg) : undefined;
  if (!onward || leg.rationsToBuy > 0) comeToGate(play, leg);
  if (!leg.dry || place.water) refillWater(play);
  noteArrival(play, leg);
  if (onward && !keepsApart(campaign)) {
    noteDeparture(play, onward);
    journey.going = 'aboard';
  }
  if (arrived && !play.montage) campaign.passage = null;
}

export function marchOn(play: Play, steps: number): void {
  const { journey } = play.campaign;
  const leg = currentLeg(play.campaign);
  const isByNight = transportAboard(play.campaign)?.byNight;
  journey.progress += steps;
  if (leg && journey.progress >= stepsOf(leg)) reachPlace(play, leg);
  if (!isByNight) moveCamp(play);
}

function marchWorking(campaign: Campaign): MarchWorking {
  const { journey, rules, weather, clock } = campaign;
  const [today, leg] = [dayOf(clock), currentLeg(campaign)];
  const start = timeOn(today, rules.day.setOut);
  return {
    milesBeforeTurning: milesBefore(campaign, journey.turnedAtLeg) - milesBeforeToday(campaign),
    weather,
    slowed: leg && !currentTransport(campaign) ? whySlowed(campaign, leg) : null,
    length: clock === timeOn(today, rules.day.halt) ? null : clock - start,
    heldUntil: journey.haltUntil > start ? journey.haltUntil : null,
    left: totalMiles(campaign) - milesTravelled(campaign),
  };
}

/** Whether a group that this one is not with stands between it and the end of the leg. */
function isGroupAhead(campaign: Campaign, leg: Leg): boolean {
  if (!campaign.whole) return false;
  const { world, journey, beside, groupId } = campaign;
  const [way, here, [stretch]] = [byId(world.ways, leg.wayId), truePositionOf(campaign), journey.ahead];
  return campaignsOf(campaign).some((other) => {
    const at = truePositionOf(other);
    if ('placeId' in at || other.groupId === groupId || beside.includes(other.groupId)) return false;
    if (!way || !stretch || 'x' in at)
      return stepsOnMap(world, here, at) <= stepsOf(leg) - journey.progress + WITHIN_REACH;
    const from = stepsAlong(way, here);
    return at.wayId === way.id && (at.steps - from) * (stepsAlong(way, endOfHop(stretch)) - from) > 0;
  });
}

/** The steps that are still made, in no time, when the day's march ends so near a stop. */
export function lastStretch(campaign: Campaign, speed: number): number {
  const { journey } = campaign;
  const leg = currentLeg(campaign);
  if (!leg || journey.progress === 0 || transportAboard(campaign)?.byNight) return 0;
  const steps = stepsOf(leg) - journey.progress;
  const isStop =
    secondsToLegEnd(campaign, speed) <= LAST_STRETCH && (!leg.isCutShort || journey.ahead.length === 1);
  // They must not carry the group past a trap or another group.
  return isStop && stepsToTrap(campaign) > steps && !isGroupAhead(campaign, leg) ? steps : 0;
}

export function endMarch({ campaign, journal }: Play): void {
  if (!journal || hasArrived(campaign) || transportAboard(campaign)?.byNight) return;
  const miles = milesTravelled(campaign) - milesBeforeToday(campaign);
  journal.add('halt', { miles, units: campaign.rules.units, working: marchWorking(campaign) });
}
