import type { Campaign, Character, Leg, Place } from '../../model';
import { keepsApart } from '../../world';
import { hasShown, isIll } from '../ailments';
import { ask, type Play, somethingHappens } from '../engine';
import { diseaseOf } from '../hazards';
import { comeOut } from '../inside';
import {
  exposeVisitors,
  infectHosts,
  isSettlement,
  isStricken,
  placeVisited,
  runOutbreaks,
  seeOutbreaks,
  gateOf,
} from '../outbreaks';
import { hasTravellers, travellers } from '../party';
import { buyPlannedRations } from '../supplies';
import { wouldSeekFood } from './making-do';
import { lodgeLate } from './meal';

// A group at a place that may have an outbreak. It runs a day's risk on going in, and at each later day's evening meal.

/** The one test that a campaign without outbreaks pays for. */
function mindsOutbreaks({ outbreaks, gate }: Campaign): boolean {
  return outbreaks.length > 0 || gate !== null;
}

function campOutside(campaign: Campaign, place: Place): void {
  gateOf(campaign, place).isApart = true;
  campaign.journey.outside = travellers(campaign).map(({ id }) => id);
}

function enter(play: Play, place: Place, rationsToBuy: number): void {
  lodgeLate(play, place);
  buyPlannedRations(play, { to: place, rationsToBuy });
  if (play.campaign.outbreaks.length > 0) exposeVisitors(play, place);
}

export function keepApart(play: Play, place: Place): void {
  const { campaign, journal } = play;
  comeOut(play);
  campOutside(campaign, place);
  gateOf(campaign, place).hasChosen = isStricken(campaign, place.id);
  journal?.add('keepsApart', { place: place.name });
}

export function goIn(play: Play, place: Place, forFood = false): void {
  const { campaign, journal } = play;
  const gate = gateOf(campaign, place);
  const { isApart, rationsToBuy } = gate;
  Object.assign(gate, { isApart: false, hasChosen: isStricken(campaign, place.id), rationsToBuy: 0 });
  journal?.add('goesIn', { place: place.name, why: forFood ? 'food' : isApart ? 'choice' : 'stays' });
  if (!isApart) return;
  campaign.journey.outside = [];
  enter(play, place, rationsToBuy);
}

/** Nobody starves at the gate of a town that has food. */
function needsFood(campaign: Campaign, place: Place): boolean {
  return place.feeds && wouldSeekFood(campaign, campaign.supplies.rations);
}

export function chooseByProtocol(play: Play, place: Place): void {
  const { campaign } = play;
  if (campaign.protocols.keepApart && !needsFood(campaign, place)) keepApart(play, place);
  else goIn(play, place, campaign.protocols.keepApart);
}

function choose(play: Play, place: Place): void {
  if (play.montage) return chooseByProtocol(play, place);
  ask(play, { kind: 'outbreak' }, 'first');
  somethingHappens(play);
}

/** The group sees how things stand where it is. A forecast's run has nobody to tell. */
function lookForOutbreaks(play: Play): void {
  const { campaign } = play;
  if (!play.journal || (campaign.outbreaks.length === 0 && !campaign.known.outbreaks)) return;
  const place = placeVisited(campaign);
  if (place && hasTravellers(campaign)) seeOutbreaks(play, place);
}

/** A command may have put the group in the midst of an outbreak, or one about the group. That is the GM's ruling, so it asks nothing. */
export function noticeOutbreaks(play: Play): void {
  const { campaign } = play;
  lookForOutbreaks(play);
  const place = mindsOutbreaks(campaign) && placeVisited(campaign);
  if (!place || !hasTravellers(campaign)) return;
  if (campaign.gate?.placeId !== place.id) campaign.gate = null;
  if (isStricken(campaign, place.id)) gateOf(campaign, place).hasChosen = true;
  // Someone may have joined them, or a new journey begun.
  const isIndoors = ({ id }: Character): boolean => !campaign.journey.outside.includes(id);
  if (keepsApart(campaign) && travellers(campaign).some(isIndoors)) campOutside(campaign, place);
}

/** Whether disease could pass between the group and the place where it stands, as far as anyone can see. */
export function mayKeepApart(campaign: Campaign): boolean {
  const place = placeVisited(campaign);
  if (!place || keepsApart(campaign)) return place !== undefined;
  const isContagious = ({ illnesses }: Character): boolean =>
    illnesses.some((illness) => hasShown(illness) && diseaseOf(campaign, illness).contagious);
  return isStricken(campaign, place.id) || (isSettlement(place) && travellers(campaign).some(isContagious));
}

/** The group has just reached a place. It goes in, unless it sees an outbreak and must choose first. */
export function comeToGate(play: Play, { to: place, rationsToBuy }: Leg): void {
  const { campaign } = play;
  campaign.gate = null;
  lookForOutbreaks(play);
  if (!isStricken(campaign, place.id)) return enter(play, place, rationsToBuy);
  campOutside(campaign, place);
  gateOf(campaign, place).rationsToBuy = rationsToBuy;
  choose(play, place);
}

/** A visit counts as one day at least, even if the outbreak began after the group went in. */
export function leaveByGate(play: Play, place: Place): void {
  const { gate, outbreaks } = play.campaign;
  if (outbreaks.length > 0 && (gate?.placeId !== place.id || gate.exposedOn === 0))
    exposeVisitors(play, place);
}

/** Just before the evening meal. */
export function outbreaksAtEvening(play: Play): void {
  const { campaign } = play;
  const place = mindsOutbreaks(campaign) && placeVisited(campaign);
  if (!place) return;
  if (!keepsApart(campaign)) exposeVisitors(play, place);
  else if (play.montage && needsFood(campaign, place)) goIn(play, place, true);
}

/** An outbreak may have shown itself around the group overnight, or have ended. */
function reconsider(play: Play, place: Place): void {
  const { campaign } = play;
  const gate = campaign.gate?.placeId === place.id ? campaign.gate : null;
  if (isStricken(campaign, place.id)) {
    if (gate?.isApart) gate.hasChosen = true;
    else if (!gate?.hasChosen) choose(play, place);
  } else if (gate?.hasChosen) {
    if (gate.isApart) goIn(play, place);
    gate.hasChosen = false;
  }
}

export function outbreaksAtDawn(play: Play): void {
  const { campaign } = play;
  const { whole, groupId, outbreaks, party, rules } = campaign;
  if (outbreaks.length > 0 && (!whole || whole.groups[0]?.id === groupId)) runOutbreaks(play);
  const place = placeVisited(campaign);
  if (!place) return;
  if (party.some(isIll) && rules.hazards.disease && !keepsApart(campaign)) infectHosts(play, place);
  lookForOutbreaks(play);
  if (mindsOutbreaks(campaign) && hasTravellers(campaign)) reconsider(play, place);
}
