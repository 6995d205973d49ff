import { byId } from '../../core';
import type { Campaign, OutbreakStage, Place } from '../../model';
import { newsOf } from '../../rules/outbreaks';
import { knowsPlace } from '../../rules/places';

/** An outbreak as the players last knew it, on that day. */
export interface Sickness {
  disease: string;
  stage: OutbreakStage;
  day: number;
}

/** Latest first. It is built from the group's news alone, so it says nothing of how things stand now. */
export function sicknessKnown(campaign: Campaign): { place: Place; sickness: Sickness }[] {
  const { world, library } = campaign;
  return newsOf(campaign)
    .flatMap(({ placeId, diseaseId, stage, day }) => {
      const [place, disease] = [byId(world.places, placeId), byId(library.diseases, diseaseId)?.name];
      return stage !== 'over' && place && disease && knowsPlace(campaign, placeId)
        ? { place, sickness: { disease, stage, day } }
        : [];
    })
    .reverse();
}
