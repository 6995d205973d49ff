import { type ChangeEvent, type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { toast } from '../controls/toast';
import { isDialogOpen } from '../keyboard';

/** What `onCommit` gives back: a refusal to show by the field, or nothing when the value was taken. */
export type CommitResult = { message: string } | undefined | void;

type Input = HTMLInputElement | HTMLTextAreaElement;

interface DraftSource {
  label: string;
  value: string;
  /** Refuses text of the wrong kind. A line of a form may have this, but has no `onCommit`. */
  check?: (text: string) => CommitResult;
  onCommit?: (text: string) => CommitResult;
  onDraft?: (text: string) => void;
  /** Whether `onDraft` can take the text. While it cannot, it is given what the field held before. */
  isReadable?: (text: string) => boolean;
}

interface Draft {
  problem: string | undefined;
  type: (text: string) => void;
  input: {
    value: string;
    'data-dirty': true | undefined;
    'data-refused': true | undefined;
    'data-own-escape': true;
    onChange: (event: ChangeEvent<Input>) => void;
    onFocus: () => void;
    onBlur: () => void;
    onKeyDown: (event: KeyboardEvent<Input>) => void;
  };
}

interface Edit {
  before: string;
  text: string;
  problem?: string;
  /** Closing a dialog cancels it, so a refusal there needs no more said. */
  inDialog: boolean;
}

/** If a mouse button is down, calls `then` once its click is over. Gives whether one is. */
function afterPress(then: () => void): boolean {
  if (!document.body.matches(':active')) return false;
  const listening = new AbortController();
  const end = (): void => {
    listening.abort();
    setTimeout(then);
  };
  for (const type of ['pointerup', 'pointercancel', 'keyup'])
    addEventListener(type, end, { capture: true, signal: listening.signal });
  return true;
}

/** Editing in place: typing stays in the field until Enter or leaving offers it, and stays there if refused. */
export function useDraft({ label, value, check, onCommit, onDraft, isReadable }: DraftSource): Draft {
  const [edit, setEdit] = useState<Edit>();
  const [isFocused, setFocused] = useState(false);
  const [isHushed, setHushed] = useState(false);
  const [seen, setSeen] = useState(value);
  const taken = useRef<Edit>(undefined);
  const offer = (text: string): CommitResult => check?.(text) ?? onCommit?.(text);

  if (value !== seen) {
    setSeen(value);
    // An undo replaces refused typing; a parent echoing `onDraft` must not.
    if (!isFocused) setEdit(undefined);
  }

  // A field that leaves the screen gets no blur, so it commits here, unless its own commit is what removed it.
  const onGone = useEffectEvent(() => {
    if (!edit || edit === taken.current) return;
    const problem = edit.problem ?? offer(edit.text)?.message;
    if (problem && !edit.inDialog) toast(`“${label}” was left as it was. ${problem}`, { tone: 'warn' });
  });
  useEffect(() => () => onGone(), []);

  function type(text: string): void {
    const before = edit?.before ?? value;
    setEdit(text === before ? undefined : { before, text, inDialog: isDialogOpen() });
    onDraft?.(isReadable?.(text) === false ? before : text);
  }

  function commit(): boolean {
    if (!edit) return true;
    const refusal = offer(edit.text);
    if (!refusal) taken.current = edit;
    setEdit(refusal ? { ...edit, problem: refusal.message } : undefined);
    return !refusal;
  }

  function onKeyDown(event: KeyboardEvent<Input>): void {
    if (event.nativeEvent.isComposing) return;
    const field = event.currentTarget;
    const isLong = field instanceof HTMLTextAreaElement;
    if (event.key === 'Enter' && (!isLong || event.ctrlKey || event.metaKey) && !commit()) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.key !== 'Escape') return;
    // A word or a number is put back. A long text, or a line of a form, is too much to lose to one key.
    if (edit && !isLong && onCommit) {
      event.stopPropagation();
      flushSync(() => type(edit.before));
    }
    if (!isDialogOpen()) field.blur();
  }

  return {
    problem: isHushed ? undefined : edit?.problem,
    type,
    input: {
      value: edit?.text ?? value,
      'data-dirty': edit ? true : undefined,
      'data-refused': edit?.problem ? true : undefined,
      'data-own-escape': true,
      onChange: (event) => type(event.target.value),
      onFocus: () => setFocused(true),
      onBlur: () => {
        setFocused(false);
        if (commit() || edit?.problem) return;
        // The message makes room for itself, which would move a button from under the press that left the field.
        setHushed(afterPress(() => setHushed(false)));
      },
      onKeyDown,
    },
  };
}
