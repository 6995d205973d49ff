import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { currentPlace, pointOf, positionOf, waysAt } from '#shared/world';
import { useCampaign } from '../store';
import { Button, goTo } from '../ui';

/** The group has never had a route, and there is now somewhere that it could go. */
function isReady(campaign: Campaign): boolean {
  const { world, journey, legs } = campaign;
  if (journey.number > 1 || legs.length > 0) return false;
  if (world.map?.hexes) return pointOf(world, positionOf(campaign)) !== undefined;
  return waysAt(world.ways, currentPlace(campaign)?.id ?? '').length > 0;
}

/** Leads from making a world to the first journey in it. */
export function SetOut(): ReactNode {
  const [isShown, hasMap] = useCampaign((campaign) => [isReady(campaign), campaign.world.map !== null]);
  if (!isShown) return null;
  return (
    <Button
      variant="primary"
      icon={Footprints}
      onPress={() => goTo('travel', hasMap ? {} : { what: 'goTo' })}
    >
      Set out
    </Button>
  );
}
