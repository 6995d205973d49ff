import { create } from 'zustand';
import type { ScreenId } from '../shell/screens';

/** Where on a screen to land: a tab, a record, or something to open (`what`). */
export interface Focus {
  tab?: string;
  id?: string;
  what?: string;
  /** Whom and which record of the library it opens on. */
  about?: { who?: string[]; recordId?: string };
}

const useNavigation = create<{ screen: ScreenId; focus: Focus }>(() => ({ screen: 'travel', focus: {} }));

/** Shows a screen. A screen can keep its own tab and selection here too: `goTo('party', { id })`. */
export function goTo(screen: ScreenId, focus: Focus = {}): void {
  useNavigation.setState({ screen, focus });
}

export function useScreen(): ScreenId {
  return useNavigation((state) => state.screen);
}

/** The last `goTo`'s focus; empty when it gave none. */
export function useFocus(): Focus {
  return useNavigation((state) => state.focus);
}

export function currentFocus(): Focus {
  return useNavigation.getState().focus;
}

/** Opens one of the screen's dialogs, and keeps the GM's place beneath it. */
export function request(what: string | undefined, about?: Focus['about']): void {
  useNavigation.setState(({ focus }) => ({ focus: { ...focus, what, about } }));
}

export function dropRequest(): void {
  request(undefined);
}

/** Whether the dialog that `goTo(screen, { what })` opens is asked for, and the way to close it. */
export function useRequest(what: string): { isOpen: boolean; onClose: () => void } {
  return { isOpen: useFocus().what === what, onClose: dropRequest };
}
