import type { Command } from '#shared/play';
import { dispatch } from '../store';
import { toast } from '../ui';

/** Plays a command from a button or a key, and says why if it is refused. Gives whether it was played. */
export function act(command: Command): boolean {
  const refusal = dispatch(command);
  if (refusal) toast(refusal.message, { tone: 'warn' });
  return !refusal;
}
