import { mustFind, peek } from '../../core';
import type { Campaign, PlotEffect } from '../../model';
import { plotEffectInWords } from '../../wording';
import { campaignsOf } from '../../world';
import type { Play } from '../engine';
import { namesOfOutbreak, startOutbreak } from '../outbreaks';
import { closeWay, setKnown } from '../places';

/** It refuses an effect on something that the campaign lacks. */
export function effectInWords(campaign: Campaign, effect: PlotEffect): string {
  const { places, ways } = campaign.world;
  if (effect.kind === 'outbreak')
    return plotEffectInWords({ ...effect, ...namesOfOutbreak(campaign, effect) });
  const { name } =
    effect.kind === 'reveal'
      ? mustFind(peek(places), effect.placeId, 'place')
      : mustFind(peek(ways), effect.wayId, 'way');
  return plotEffectInWords({ kind: effect.kind, name });
}

export function takeEffect(play: Play, effect: PlotEffect): void {
  if (effect.kind === 'outbreak') return startOutbreak(play, effect, effect.stage);
  if (effect.kind !== 'reveal') return closeWay(play, effect.wayId, effect.kind === 'closeWay');
  // A forecast's runs share what is known, unless there is a map on which it matters.
  if (!play.journal && !play.campaign.world.map) return;
  for (const group of campaignsOf(play.campaign)) setKnown(group, 'places', effect.placeId);
}
