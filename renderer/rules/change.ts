import type { Rules } from '#shared/model';
import { dispatch } from '../store';
import type { CommitResult } from '../ui';
import { type Controls, controlsOf } from '../widgets';

export function changeRules(changes: Partial<Rules>): CommitResult {
  return dispatch({ type: 'setRules', changes });
}

/** The controls of one group of rules, such as the hours of the day. */
export function controlsOfGroup<Group extends keyof Rules>(
  rules: Rules,
  group: Group,
): Controls<Rules[Group]> {
  return controlsOf(rules[group], (changes) =>
    changeRules({ [group]: Object.assign({}, rules[group], changes) }),
  );
}
