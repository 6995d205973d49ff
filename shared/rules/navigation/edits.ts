import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, peek } from '../../core';
import type { Campaign, WholeCampaign } from '../../model';
import { atlasOf, countryAt, hexOf } from '../../world';
import { everyGroup, type Play } from '../engine';
import { lookAbout } from '../places';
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

function standpointOf(campaign: Pick<Campaign, 'journey' | 'world'>): unknown {
  const map = peek(campaign.world.map);
  return map && [hexOf(campaign), map.hexes === null, map.hexes ? null : map.milesPerUnit];
}

/** A group that a command has put somewhere, or put on a map, sees the land about it. */
export function lookIfMoved(play: Play, before: WholeCampaign): void {
  const { campaign } = play;
  const was = campaign.world.map && byId(before.groups, campaign.groupId);
  if (was && !isEqual(standpointOf({ ...was, world: before.world }), standpointOf(campaign))) lookAbout(play);
}
