import { dayOf } from '../../core';
import type { Campaign, Place, Gate } from '../../model';
import { currentPlace } from '../../world';
import type { Play } from '../engine';
import { barToCatching, diseaseOf, exposeToDisease } from '../hazards';
import { isTraveller } from '../party';
import { isActive, isShowing, outbreakFigures, outbreaksAt } from './stages';

/** The place at which the group stands, unless it has set out from it or is sailing past. */
export function placeVisited(campaign: Campaign): Place | undefined {
  return campaign.journey.going === 'waiting' ? currentPlace(campaign) : undefined;
}

export function gateOf(campaign: Campaign, { id }: Place): Gate {
  if (campaign.gate?.placeId !== id)
    campaign.gate = { placeId: id, isApart: false, hasChosen: false, exposedOn: 0, rationsToBuy: 0 };
  return campaign.gate;
}

/** An outbreak has shown there, and the campaign plays with disease. */
export function isStricken(campaign: Campaign, placeId: string): boolean {
  return outbreaksAt(campaign, placeId).some(isShowing) && campaign.rules.hazards.disease;
}

/** A day's risk for a group that is in a place. It runs it once a day at most, and not at all if it keeps apart. */
export function exposeVisitors(play: Play, place: Place): void {
  const { campaign, journal, random } = play;
  const outbreaks = outbreaksAt(campaign, place.id).filter(isActive);
  if (outbreaks.length === 0 || !campaign.rules.hazards.disease) return;
  const [gate, today] = [gateOf(campaign, place), dayOf(campaign.clock)];
  if (gate.isApart || gate.exposedOn === today) return;
  gate.exposedOn = today;
  for (const outbreak of outbreaks) {
    const disease = diseaseOf(campaign, outbreak);
    const { exposure } = outbreakFigures(disease)[outbreak.stage];
    for (const who of campaign.party) {
      if (!isTraveller(who) || barToCatching(campaign, who, disease) || random() * 100 >= exposure) continue;
      journal?.add('outbreakExposure', { who, disease: disease.name, place: place.name, exposure });
      exposeToDisease(play, who, disease);
      const save = campaign.dueRolls.at(-1);
      // Even a save that is passed would give a brewing outbreak away.
      if (!isShowing(outbreak) && disease.resistible && save?.kind === 'save')
        Object.assign(save, { isSecret: true });
    }
  }
}
