import { flushSync } from 'react-dom';
import { isOverlayOpen, TEXT_FIELD } from '../keyboard';

/** Fields commit on blur, so a command that follows typing acts on what was typed. Gives whether there was any. */
export function commitTyping(): boolean {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement && field.matches('[data-dirty]:not([type=search])'))) return false;
  flushSync(() => field.blur());
  field.focus();
  return true;
}

/** What a button acts on: the form, table row, card, panel or dialog that it stands in. */
export const FORM = 'form, tr, article, section, [role=dialog]';

/**
 * A refused field still stands for its old value, so nothing may act on it. Gives whether `form` has one,
 * and puts the cursor there.
 */
export function isHeldBack(form: ParentNode | null): boolean {
  const refused = form?.querySelector<HTMLElement>('[data-refused]');
  refused?.focus();
  return Boolean(refused);
}

function textFields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>(`:is(${TEXT_FIELD}):enabled:not([type=search])`)];
}

/** Puts the cursor in a field, even from a menu, which holds on to the focus until it has closed. */
export function enterField(field: HTMLInputElement | null | undefined): void {
  field?.focus();
  field?.select();
  if (field?.isConnected && isOverlayOpen() && !field.closest('[role=dialog]'))
    requestAnimationFrame(() => enterField(field));
}

/** Carries out an "Add", and puts the cursor in the first field that it brings, where letters are not shortcuts. */
export function addAndEdit(add: () => unknown): void {
  const before = new Set(textFields());
  flushSync(add);
  enterField(textFields().find((each) => !before.has(each)));
}
