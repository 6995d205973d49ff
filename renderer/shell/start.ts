import { host, keepLastStep, replayLastStep, startStore } from '../store';
import { commitTyping, ignoreSecondClicks, isDialogOpen, takesLetters } from '../ui';
import { ACTIONS, runAction } from './actions';
import { acceleratorOf, isEditingText, leavesOnEscape } from './keys';

function onKeyDown(event: KeyboardEvent): void {
  const { target } = event;
  if (event.isComposing) return;
  if (event.key === 'Escape' && target instanceof HTMLElement && leavesOnEscape(target)) target.blur();
  const accelerator = acceleratorOf(event);
  const command = accelerator && ACTIONS.find(({ key }) => key === accelerator)?.id;
  if (!command) return;
  const isHistory = command === 'undo' || command === 'redo';
  const isBareKey = !event.ctrlKey && !event.metaKey;
  if (isHistory ? isEditingText() : event.repeat) return;
  if (isBareKey && (takesLetters(target) || isDialogOpen())) return;
  event.preventDefault();
  runAction(command);
}

function keepTypingOnClose(): void {
  if (host.kind === 'electron') host.onClosing(async () => void commitTyping());
  // A browser does not wait for a save, so it asks the GM to stay, and keeps the typing in case they do not.
  else
    addEventListener('beforeunload', (event) => {
      if (keepLastStep(commitTyping)) event.preventDefault();
    });
}

/** Opens the store, and listens to the keyboard and the native menu for as long as the window lasts. */
export async function startApp(): Promise<void> {
  // Before the store's own listener, so that typing left in a field is part of the last save.
  keepTypingOnClose();
  ignoreSecondClicks();
  await startStore();
  replayLastStep();
  // Captured, because React Aria's controls stop the keys that they hear from bubbling. A screen's or a prompt's own
  // keys are captured on the window, and so come first.
  document.addEventListener('keydown', onKeyDown, { capture: true });
  void host.setMenu({ commands: ACTIONS.map(({ id, label, menu, key }) => ({ id, label, menu, key })) });
  host.onMenu((command) => {
    if ((command === 'undo' || command === 'redo') && isEditingText()) document.execCommand(command);
    else runAction(command);
  });
}
