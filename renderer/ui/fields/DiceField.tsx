import type { ReactNode } from 'react';
import { diceProblem } from '#shared/core/dice';
import { TextField, type TextFieldProps } from './TextField';
import type { CommitResult } from './useDraft';

/** Dice text such as `2d6+1`, refused with the reason unless it can be rolled. */
export function DiceField({
  onCommit,
  allowsEmpty,
  ...field
}: TextFieldProps & { allowsEmpty?: boolean }): ReactNode {
  function check(typed: string): CommitResult {
    const text = typed.trim();
    return allowsEmpty && text === '' ? undefined : diceProblem(text);
  }
  return (
    <TextField
      placeholder="2d6+1"
      {...field}
      check={check}
      onCommit={onCommit && ((text) => onCommit(text.trim()))}
    />
  );
}
