import isEqual from 'fast-deep-equal/es6/index.js';
import { byId } from '../../core';
import type { WholeCampaign, World } from '../../model';
import { atlasOf, campaignOf, countryAt, hexOf } from '../../world';
import { everyGroup, type Play } from '../engine';
import { lookAbout, revealTrail } from '../places';
import { findBearings } from './bearings';
import { mayGetLost } from './guide';

/** Nobody stays lost once the rule is switched off, or the land has gone from under them. */
export function checkStillLost(play: Play): void {
  const { campaign } = play;
  if (campaign.lost && !(mayGetLost(campaign) && countryAt(atlasOf(campaign), campaign.lost.underfoot)))
    findBearings(play, 'told');
}

/** Before the land is redrawn, since a wrong turn holds only for the land on which it was taken. */
export function setAllRight(play: Play): void {
  for (const each of everyGroup(play)) findBearings(each, 'told');
}

/** What decides how far a group sees, in hexes. */
function reachOfSight({ map }: World): unknown {
  return map && (map.hexes ? 'hexes' : map.milesPerUnit);
}

/** A group that a command has put somewhere, or put on a map, sees the land about it, and the land that it came through. */
export function lookIfMoved(play: Play, before: WholeCampaign): void {
  const { campaign } = play;
  const was = campaign.world.map && byId(before.groups, campaign.groupId);
  if (!was) return;
  const isNewReach = reachOfSight(before.world) !== reachOfSight(campaign.world);
  if (isNewReach || !isEqual(hexOf({ ...was, world: before.world }), hexOf(campaign))) lookAbout(play);
  const { places, ways } = atlasOf(campaign);
  const isRedrawn = places !== before.world.places || ways !== before.world.ways;
  if (isNewReach || isRedrawn) revealTrail(campaign, campaignOf(before, was.id), isNewReach);
}
