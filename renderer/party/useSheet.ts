import { useState } from 'react';
import type { Refusal } from '#shared/core';
import type { Character } from '#shared/model';
import type { SingleCommand } from '#shared/play';
import { dispatch } from '../store';

type Changes = Extract<SingleCommand, { type: 'editCharacter' }>['changes'];

export interface SheetEditing {
  character: Character;
  /** The character with what is being typed, for numbers that derive from it. */
  typed: Character;
  edit: (changes: Changes) => Refusal | undefined;
  /** Shows changes in `typed` until the character next changes. */
  draft: (changes: Changes) => void;
  /** Props for a number field whose value other numbers follow at every key. */
  live: <Value>(changesFor: (value: Value) => Changes) => {
    onCommit: (value: Value) => Refusal | undefined;
    onDraft: (value: Value) => void;
  };
}

export function useSheet(character: Character): SheetEditing {
  const [draft, setDraft] = useState<{ of: Character; changes: Changes }>();

  function edit(changes: Changes): Refusal | undefined {
    setDraft(undefined);
    return dispatch({ type: 'editCharacter', id: character.id, changes });
  }

  return {
    character,
    typed: draft?.of === character ? { ...character, ...draft.changes } : character,
    edit,
    draft: (changes) => setDraft({ of: character, changes }),
    live: (changesFor) => ({
      onCommit: (value) => edit(changesFor(value)),
      onDraft: (value) => setDraft({ of: character, changes: changesFor(value) }),
    }),
  };
}
