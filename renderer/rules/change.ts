import type { Refusal } from '#shared/core';
import type { Rules } from '#shared/model';
import { dispatch } from '../store';
import { act } from '../widgets';

/** For a field, which shows a refusal beside itself. */
export function commitRules(changes: Partial<Rules>): Refusal | undefined {
  return dispatch({ type: 'setRules', changes });
}

/** For a switch or button, which has nowhere to show one. */
export function changeRules(changes: Partial<Rules>): void {
  act({ type: 'setRules', changes });
}
