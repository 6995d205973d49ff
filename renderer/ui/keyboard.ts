export const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
export const DIALOG = '[role=dialog], [role=alertdialog]';
/** Lists and menus jump to the letter typed. */
const TYPE_AHEAD = '[role=listbox], [role=menu], [aria-haspopup=listbox]';

/** Whether a single key pressed on `target` is typing, and so no shortcut. */
export function takesLetters(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(`${TEXT_FIELD}, ${TYPE_AHEAD}`) !== null;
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
