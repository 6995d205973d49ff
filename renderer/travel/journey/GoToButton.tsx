import { Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { campaignsOf } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, request } from '../../ui';

/** The route that is being followed is the whole world, or there is no other place at all. */
function hasNoChoice(campaign: Campaign): boolean {
  const { world, legs, journey } = campaign;
  if (world.map || campaignsOf(campaign).length > 1) return false;
  if (journey.ahead.length === 0) return world.places.length <= 1;
  return world.ways.length <= legs.length && world.places.length <= legs.length + 1;
}

/** With no choice to make, its key and the menu are enough. */
export function GoToButton(): ReactNode {
  if (useCampaign(hasNoChoice)) return null;
  return (
    <Button icon={Navigation} keyHint="G" onPress={() => request('goTo')}>
      Go to…
    </Button>
  );
}
