import type { Campaign, Place } from '../../model';
import { daysToPlaces } from '../../rules/routes';
import { currentPlace } from '../../world';

interface Destinations {
  places: Place[];
  daysTo: ReturnType<typeof daysToPlaces>;
}

/** Where the journey began comes first, since going home is the commonest wish, then the nearest, and last of all here. */
export function destinationsOf(campaign: Campaign): Destinations {
  const daysTo = daysToPlaces(campaign);
  const [here, home] = [currentPlace(campaign)?.id, campaign.origin.to.id];
  const ranked = campaign.world.places.map((place) => {
    const days = Math.min(daysTo(place.id) ?? 1e9, 1e10);
    return { place, rank: place.id === here ? 1e11 : place.id === home ? -1 : days };
  });
  return { places: ranked.sort((a, b) => a.rank - b.rank).map(({ place }) => place), daysTo };
}
