import { Contact } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Creature, Entry, Foe } from '#shared/model';
import { cardOfCreature, cardOfEntry, cardOfText } from '#shared/views/journal';
import { campaignsOf } from '#shared/world';
import { currentCampaign } from '../store';
import { Button } from '../ui';
import { openCard } from './showing';

/** Opens a foe's card, which it begins if there is none. */
export function cardFromFoe(foe: Foe): void {
  const campaign = currentCampaign();
  const held = campaign.world.people.find(({ foeId }) => foeId === foe.id);
  const card = { ...cardOfText(campaign, ''), ...cardOfCreature(foe) };
  openCard(held ? { id: held.id } : { card, at: campaign.clock, isMet: !foe.hidden, foeId: foe.id });
}

export function PromptCardButton({
  text,
  creature,
  isHidden,
}: {
  text: string;
  creature: Creature | undefined;
  isHidden: boolean;
}): ReactNode {
  function make(): void {
    const campaign = currentCampaign();
    openCard({ card: cardOfText(campaign, text, creature), at: campaign.clock, isMet: !isHidden });
  }
  return (
    <Button size="small" variant="quiet" icon={Contact} onPress={make}>
      Make a card…
    </Button>
  );
}

function cardFromEntry(entry: Entry): void {
  const inView = currentCampaign();
  const whose = entry.group?.id ?? '';
  const campaign =
    campaignsOf(inView).find(({ groupId, formerly }) => [groupId, ...formerly].includes(whose)) ?? inView;
  const at = Math.min(entry.at, campaign.clock);
  openCard({ card: cardOfEntry(campaign, entry), at, isMet: true, groupId: campaign.groupId });
}

/** A plain button: the rail holds dozens, and must paint at once. */
export function EntryCardButton({ entry, className }: { entry: Entry; className?: string }): ReactNode {
  const label = 'Make a person’s card from this entry';
  return (
    <button
      type="button"
      className={className}
      aria-label={label}
      title={label}
      onClick={() => cardFromEntry(entry)}
    >
      <Contact size={13} aria-hidden />
    </button>
  );
}
