export const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
export const DIALOG = '[role=dialog], [role=alertdialog]';
/** Lists and menus jump to the letter typed. */
const TYPE_AHEAD = '[role=listbox], [role=menu], [aria-haspopup=listbox]';

/** Whether a single key pressed on `target` is typing, and so no shortcut. */
export function takesLetters(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(`${TEXT_FIELD}, ${TYPE_AHEAD}`) !== null;
}

/**
 * Whether a control that takes letters leaves this one to the screen's own keys. A closed list leaves all but digits.
 * A field names its letters in `data-shortcuts`, which is empty if it has no use for any.
 */
export function leavesLetter(target: EventTarget | null, letter: string): boolean {
  if (!(target instanceof Element) || /\d/.test(letter)) return false;
  const letters = target.closest('[data-shortcuts]')?.getAttribute('data-shortcuts') ?? null;
  if (letters !== null) return letters === '' || letters.includes(letter);
  return target.matches('button[aria-haspopup=listbox][aria-expanded=false]');
}

export function isDialogOpen(): boolean {
  return document.querySelector(DIALOG) !== null;
}

/** A dialog or a menu, either of which keeps the focus to itself. */
export function isOverlayOpen(): boolean {
  return document.querySelector(`${DIALOG}, [role=menu]`) !== null;
}

/** On a keyboard in another script, a key stands for the Latin letter printed beside its own. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace('Key', '') : key.toUpperCase();
}
