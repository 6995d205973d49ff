import { goTo, newId } from '../../ui';
import { act } from '../../widgets';

/** Adds a leg and opens it for editing. */
export function addLeg(): void {
  const id = newId();
  if (act({ type: 'addLeg', id })) goTo('travel', { tab: 'route', id });
}
