import type { Page } from '@playwright/test';
import { type Delta, patchAll } from '#shared/core';

/** A control as the GM sees it. */
export interface Control {
  name: string;
  x: number;
  y: number;
}

export interface Sight {
  isDialogOpen: boolean;
  /** The keys of the open tabs, outermost first. */
  openTabs: string[];
  tabs: string[];
  fields: { name: string; value: string; isRefused: boolean }[];
  /** Refusals, beside a field or in a toast. */
  messages: string[];
  text: string;
}

/** Scrolls to the control that `roll`, from 0 to 1, picks among those in the topmost dialog, or else in `main`. */
export function reach(page: Page, selector: string, roll: number, skip = /^$/): Promise<Control | undefined> {
  return page.evaluate(
    ([selector, roll, skip]) => {
      const scope = [...document.querySelectorAll('main, [role=dialog], [role=menu]')].at(-1)!;
      const nameOf = (control: HTMLInputElement): string =>
        control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
      const controls = [...scope.querySelectorAll<HTMLInputElement>(selector)].filter(
        (control) => !control.disabled && control.checkVisibility() && !skip.test(nameOf(control)),
      );
      const first = Math.floor(roll * controls.length);
      for (const control of [...controls.slice(first), ...controls.slice(0, first)]) {
        control.scrollIntoView({ block: 'center', inline: 'nearest' });
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return { name: nameOf(control), x, y };
      }
      return undefined;
    },
    [selector, roll, skip] as const,
  );
}

/** Waits until the window has been drawn and its last step stored, and says what it shows. */
export function look(page: Page): Promise<Sight> {
  return page.evaluate(async () => {
    const all = (selector: string): HTMLInputElement[] => [
      ...document.querySelectorAll<HTMLInputElement>(selector),
    ];
    const tabs = (selector: string): string[] => all(selector).map((tab) => tab.dataset.key!);
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (all('[aria-label="Save status"]')[0]?.textContent.startsWith('Saving'));
    return {
      isDialogOpen: all('[role=dialog], [role=menu], [data-trigger=Select]').length > 0,
      openTabs: tabs('main [role=tab][aria-selected=true]'),
      tabs: tabs('main [role=tab]'),
      fields: all('input, textarea').map((field) => ({
        name: field.ariaLabel ?? field.labels?.[0]?.textContent.trim() ?? '',
        value: field.value,
        isRefused: field.ariaInvalid === 'true',
      })),
      messages: all('[role=alert], [aria-label=Messages] > :is([data-tone=warn], [data-tone=bad])').map(
        ({ textContent }) => textContent,
      ),
      text: document.body.textContent,
    };
  });
}

/** What would outlive a restart, as text: the campaign and its journal, and the drafts. */
export async function readKept(page: Page): Promise<{ stored: string; drafts: string }> {
  const { snapshot, deltas, journal, drafts } = await page.evaluate(async () => {
    const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('waybook'));
    const tables = ['states', 'deltas', 'pages'];
    const reading = database.transaction(tables);
    const [states, deltas, pages] = await Promise.all(
      tables.map((table) => answer<{ json: string; text: string }[]>(reading.objectStore(table).getAll())),
    );
    database.close();
    return {
      snapshot: states![0]!.json,
      deltas: deltas!.map(({ json }) => json),
      journal: pages!.map(({ text }) => text).join('\n'),
      drafts: JSON.stringify(Object.entries(localStorage).filter(([key]) => key.startsWith('waybook draft'))),
    };
  });
  const changes = deltas.flatMap((json) => (JSON.parse(json) as Delta | null) ?? []);
  return { stored: JSON.stringify(patchAll(JSON.parse(snapshot), changes)) + journal, drafts };
}
