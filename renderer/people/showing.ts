import { create } from 'zustand';
import type { Card } from '#shared/model';

/** A card that is yet to be made, from whatever is known of them. */
export interface Draft {
  card: Partial<Card>;
  /** When the group met them, or would have. */
  at: number;
  isMet: boolean;
  groupId?: string;
  foeId?: string;
}

/** The card that is open. It opens over any screen, so that the GM keeps their place. */
export const useOpenCard = create<{ id: string } | Draft | null>(() => null);

export function openCard(card: { id: string } | Draft): void {
  useOpenCard.setState(card, true);
}

export function closeCard(): void {
  useOpenCard.setState(null, true);
}
