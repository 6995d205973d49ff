import { DIALOG, isDialogOpen, letterOf, TEXT_FIELD } from '../ui/keyboard';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** A key as an action names it. */
export function acceleratorOf({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyPress): string | undefined {
  if (altKey) return undefined;
  const letter = letterOf({ key, code });
  const accelerator = ctrlKey || metaKey ? `CmdOrCtrl+${shiftKey ? 'Shift+' : ''}${letter}` : letter;
  return ctrlKey && accelerator === 'CmdOrCtrl+Y' ? 'CmdOrCtrl+Shift+Z' : accelerator;
}

/** Whether undo belongs to the field that has the focus, and not to the campaign. */
export function isEditingText(): boolean {
  return (
    document.activeElement?.matches(
      `[data-dirty], [role=combobox][aria-expanded=true], :is(${DIALOG}) :is(${TEXT_FIELD})`,
    ) ?? false
  );
}

/** Escape gives the single keys back, once a list has closed or a search has been cleared. */
export function leavesOnEscape(target: Element): boolean {
  const usesEscape = '[data-own-escape], [aria-expanded=true], [type=search][data-dirty]';
  return (
    target.matches(`${TEXT_FIELD}, [aria-haspopup=listbox]`) && !target.matches(usesEscape) && !isDialogOpen()
  );
}
