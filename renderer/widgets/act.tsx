import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Command } from '#shared/play';
import { dispatch } from '../store';
import { Dialog, endForm, Notice, toast } from '../ui';

/** Plays a command from a button or a key, and says why if it is refused. Gives whether it was played. */
export function act(command: Command): boolean {
  const refusal = dispatch(command);
  if (refusal) toast(refusal.message, { tone: 'warn' });
  return !refusal;
}

/** `act` for the button that ends a small form, whose draft then goes. */
export function actAndEnd(command: Command): boolean {
  const isPlayed = act(command);
  if (isPlayed) endForm();
  return isPlayed;
}

/** `act` for a form, which draws the refusal itself. In place of a command, it takes what the form still lacks. */
export function useAct(): [
  act: (command: Command | string) => boolean,
  refusal: ReactNode,
  clear: () => void,
] {
  const [refusal, setRefusal] = useState<{ message: string }>();
  const notice = useRef<HTMLDivElement>(null);
  // It comes last in a form, which may be scrolled.
  useEffect(() => {
    if (refusal) notice.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);
  function actInPlace(command: Command | string): boolean {
    const refused = typeof command === 'string' ? { message: command } : dispatch(command);
    setRefusal(refused);
    if (!refused) endForm();
    return !refused;
  }
  const drawn = refusal && (
    <div ref={notice}>
      <Notice tone="bad">{refusal.message}</Notice>
    </div>
  );
  return [actInPlace, drawn, () => setRefusal(undefined)];
}

interface CommandDialogProps extends Omit<ComponentProps<typeof Dialog>, 'onSubmit'> {
  /** As for `useAct`. Null when there is nothing to do but close. */
  command: Command | string | null;
  verb: ReactNode;
  onPlayed?: () => void;
}

/** A dialog that plays its command and closes, or stays open and shows why it was refused. */
export function CommandDialog({ command, onPlayed, ...dialog }: CommandDialogProps): ReactNode {
  const [play, refusal] = useAct();

  function submit(): void {
    if (command === null) endForm();
    else if (!play(command)) return;
    onPlayed?.();
    dialog.onClose();
  }

  return (
    <Dialog {...dialog} onSubmit={submit}>
      {dialog.children}
      {refusal}
    </Dialog>
  );
}
