const CONTROL =
  'button, a, label, summary, [role=option], [role=menuitem], [role=tab], [role=row], [role=application]';
/** The usual time within which a system counts clicks as one gesture. */
const GESTURE_MS = 500;

/**
 * Makes a double click do one thing. Its second click would press the same button again, or whatever has taken
 * the button's place. It still selects a word, and still counts on a control marked `data-repeats`.
 */
export function ignoreSecondClicks(): void {
  let first: MouseEvent | undefined;
  let isIgnoring = false;

  function isSecond({ detail, target, timeStamp }: MouseEvent): boolean {
    if (detail < 2 || !first || !(target instanceof Element)) return false;
    if (target.closest('[data-repeats]') && first.target instanceof Element && first.target.isConnected)
      return false;
    if (target === first.target && !target.closest(CONTROL)) return false;
    // A third or later click counts as a new one once the gesture's time is up.
    return detail === 2 || timeStamp - first.timeStamp < GESTURE_MS;
  }

  function ignore(event: MouseEvent): void {
    if (!isIgnoring) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'click') isIgnoring = false;
  }

  function onMouseDown(event: MouseEvent): void {
    isIgnoring = isSecond(event);
    if (!isIgnoring) first = event;
    // Pointer events carry no count of clicks, so a press has already begun.
    else event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
    ignore(event);
  }

  addEventListener('mousedown', onMouseDown, { capture: true });
  for (const type of ['pointerup', 'mouseup', 'click'] as const)
    addEventListener(type, ignore, { capture: true });
  // A click that is dragged away never ends, and must not cost the next press of a key or a finger.
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => (isIgnoring = false), { capture: true });
}
