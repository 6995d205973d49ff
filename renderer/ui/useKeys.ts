import { useEffect, useEffectEvent } from 'react';
import { isHeldBack } from './fields/typing';
import { isDialogOpen, leavesLetter, letterOf, takesLetters } from './keyboard';

const TAKES_ENTER = 'button, a, [role=application]';

/** Keys, as `Q` or `Shift+Q`, that work while a component shows, unless the GM is typing, is in a dialog or has a field to mend. */
export function useKeys(actions: Partial<Record<string, () => unknown>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const letter = letterOf(event);
    const action = actions[event.shiftKey && /^[A-Z]$/.test(letter) ? `Shift+${letter}` : letter];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.defaultPrevented || isDialogOpen()) return;
    if (takesLetters(event.target) && !leavesLetter(event.target, letter)) return;
    // Enter belongs to a control that has the focus.
    if (letter === 'ENTER' && event.target instanceof Element && event.target.closest(TAKES_ENTER)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isHeldBack(document)) action();
  });

  useEffect(() => {
    const listening = new AbortController();
    // Captured, because React Aria's controls stop the keys that they hear from bubbling.
    addEventListener('keydown', (event) => onKeyDown(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Takes the cursor out of a field, so that single letters work as shortcuts again. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
