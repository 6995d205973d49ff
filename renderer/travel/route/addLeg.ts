import { newLeg } from '#shared/rules/travel';
import { currentCampaign } from '../../store';
import { goTo, newId } from '../../ui';
import { act } from '../../widgets';

/** Adds a leg, at the end unless `at` says otherwise, and opens it for editing. */
export function addLeg(at?: number): void {
  const leg = newLeg(currentCampaign(), newId());
  if (act({ type: 'editLegs', edit: { verb: 'add', items: [leg], at } }))
    goTo('travel', { tab: 'route', id: leg.id });
}
