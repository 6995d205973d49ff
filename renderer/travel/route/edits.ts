import type { Campaign, Leg } from '#shared/model';
import { newLeg } from '#shared/rules/travel';
import { goTo, newId } from '../../ui';
import { act } from '../../widgets';

/** Sets the route as one step that Undo can name. */
export function setLegs(label: string, legs: Leg[]): boolean {
  return act({ type: 'batch', label, commands: [{ type: 'setRoute', legs }] });
}

/** Adds a leg and opens it for editing. */
export function addLeg(campaign: Campaign, index: number): void {
  const leg = newLeg(campaign, newId());
  if (setLegs('Add a leg', campaign.journey.legs.toSpliced(index, 0, leg)))
    goTo('travel', { tab: 'route', id: leg.id });
}
