import { type RefObject, useLayoutEffect, useRef } from 'react';
import { isOverlayOpen } from '../ui';

/** Where the keyboard lands, best first. A question marks its own place with `data-first`. */
const LANDING_PLACES = ['[data-first]', 'input:enabled:not([data-optional])', 'button:enabled'];

function landingPlace(panel: HTMLElement): HTMLElement {
  const question = panel.querySelector(':scope > :nth-child(2)') ?? panel;
  // A question may have placed the focus itself as it appeared.
  if (document.activeElement instanceof HTMLElement && question.contains(document.activeElement))
    return document.activeElement;
  for (const selector of LANDING_PLACES) {
    const place = question.querySelector<HTMLElement>(selector);
    if (place) return place;
  }
  return panel;
}

/** Takes the keyboard focus whenever `questions` changes, and gives it back when the panel goes. */
export function useBorrowedFocus(questions: string): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  const lender = useRef(document.activeElement);

  useLayoutEffect(() => {
    let frame = 0;
    function take(): void {
      const { current } = panel;
      if (!current) return;
      const active = document.activeElement;
      if (active !== document.body && !current.contains(active)) lender.current = active;
      landingPlace(current).focus();
      // The page stays inert for a moment after a dialog has gone.
      if (current.closest('[inert]')) takeWhenFree();
    }
    // An open dialog keeps the focus, and hands it to its own opener a frame after closing.
    function takeWhenFree(): void {
      frame = requestAnimationFrame(isOverlayOpen() ? takeWhenFree : take);
    }
    if (isOverlayOpen() || lender.current?.isConnected === false) takeWhenFree();
    else take();
    return () => cancelAnimationFrame(frame);
  }, [questions]);

  useLayoutEffect(
    () => () =>
      // Waits until the control that had the focus is enabled again, and the panel has left the page.
      queueMicrotask(() => {
        if (document.activeElement === document.body && lender.current instanceof HTMLElement)
          lender.current.focus({ preventScroll: true });
      }),
    [],
  );

  return panel;
}
