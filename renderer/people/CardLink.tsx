import { Contact } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardOf } from '#shared/rules/people';
import { useCampaign } from '../store';
import { Button } from '../ui';
import { openCard } from './showing';

/** Leads from a guest's sheet to their card. */
export function CardLink({ characterId }: { characterId: string }): ReactNode {
  const id = useCampaign((campaign) => cardOf(campaign, characterId)?.id);
  return (
    id && (
      <Button size="small" variant="quiet" icon={Contact} onPress={() => openCard({ id })}>
        Card
      </Button>
    )
  );
}
