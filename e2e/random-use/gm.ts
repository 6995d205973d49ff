import type { Locator, Page } from '@playwright/test';
import seedrandom from 'seedrandom';
import { type App, expect } from '../support';
import { type Control, look, reach, readKept, type Sight } from './screen';

/** A search box and a box that only picks from a list hold nothing to keep. */
const FIELD = ':is(textarea, input:not([type])):not([readonly])';
const SEARCH = /^Go to/;
const BUTTON =
  'button, label:has([type=checkbox], [type=radio]), [role=option], [role^=menuitem], [role=row][data-key]';
/** These leave the campaign, or open something outside the window. */
const LEADS_AWAY = /^$|folder|^Print|^Export|^Import a campaign|campaigns?…?$|^Restore|copy$|window/i;
const FAULT = /fault in Waybook|could not be (shown|kept)|\bNaN\b|\bundefined\b|\[object /;

/** Uses the app as a hurried person does, finding its controls by sight. The same seed makes the same choices. */
export class ClumsyGm {
  readonly steps: string[] = [];
  readonly #page: Page;
  readonly #roll: () => number;
  #screen = '';
  #sight!: Sight;

  constructor(
    private readonly app: App,
    seed: string,
  ) {
    this.#roll = seedrandom.alea(seed);
    this.#page = app.page;
    this.#page.on('dialog', (leaving) => void leaving.accept());
  }

  /** Fiddles with every tab of every screen. */
  async tour(turns: number): Promise<void> {
    for (const screen of await this.#screens()) {
      this.#screen = screen;
      const waiting: string[][] = [[]];
      const seen = new Set<string>();
      for (const path of waiting) {
        await this.#goTo(path);
        const { tabs, openTabs } = this.#sight;
        for (const tab of tabs)
          if (!seen.has(tab) && !openTabs.includes(tab))
            waiting.push([...openTabs.slice(0, path.length), tab]);
        for (const tab of tabs) seen.add(tab);
        for (let turn = 0; turn < turns; turn++) {
          if (turn > 0) await this.#goTo(path);
          await this.#type();
          await this.#press();
        }
      }
    }
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#roll() * items.length)]!;
  }

  #screens(): Promise<string[]> {
    return this.#page.locator('nav[aria-label=Screens] button > span:first-of-type').allTextContents();
  }

  #link(screen: string): Locator {
    return this.#page.locator('nav[aria-label=Screens] button').filter({ hasText: screen });
  }

  async #do(step: string, action: () => Promise<unknown>): Promise<void> {
    this.steps.push(step);
    await action();
    this.#sight = await look(this.#page);
    const { text } = this.#sight;
    const at = text.search(FAULT);
    const fault = this.app.faults[0] ?? (at >= 0 && text.slice(Math.max(0, at - 60), at + 200));
    if (fault) throw new Error(`An error appeared: ${fault}`);
  }

  #key(key: string): Promise<void> {
    return this.#do(`press ${key}`, () => this.#page.keyboard.press(key));
  }

  #click({ name, x, y }: Control, clickCount = 1): Promise<void> {
    const step = `${clickCount > 1 ? 'double-click' : 'click'} “${name}”`;
    return this.#do(step, () => this.#page.mouse.click(x, y, { clickCount }));
  }

  async #clickAside(clickCount = 1): Promise<void> {
    const heading = await reach(this.#page, 'h1, h2, h3, p', 0);
    await (heading ? this.#click(heading, clickCount) : this.#key('Tab'));
  }

  async #dismiss(): Promise<void> {
    for (let tries = 0; this.#sight.isDialogOpen && tries < 6; tries++) await this.#key('Escape');
    expect(this.#sight.isDialogOpen, 'a dialog that Escape does not close').toBe(false);
  }

  async #goTo(tabs: string[]): Promise<void> {
    await this.#do(`go to ${[this.#screen, ...tabs].join(' › ')}`, async () => {
      await this.#link(this.#screen).click({ force: true });
      for (const key of tabs) {
        await look(this.#page);
        const tab = await reach(this.#page, `[role=tab][data-key="${key}"]`, 0);
        if (tab) await this.#page.mouse.click(tab.x, tab.y);
      }
    });
  }

  /** Leaves the field in hand in one of the ways that people do, and comes back if that left the screen. */
  async #leave(): Promise<void> {
    const { isDialogOpen, openTabs } = this.#sight;
    const other = this.#link(this.#pick((await this.#screens()).filter((name) => name !== this.#screen)));
    const near = [
      () => this.#clickAside(),
      () => this.#clickAside(2),
      () => this.#key('Tab'),
      () => this.#key('Enter').then(() => this.#key('Tab')),
    ];
    const far = [
      () => this.#do('click another screen', () => other.click({ force: true })),
      async () => {
        await this.#clickAside();
        await this.#key((await other.getAttribute('aria-keyshortcuts'))!.toLowerCase());
      },
      () => this.#do('reload', () => this.#page.reload().then(() => other.waitFor())),
    ];
    const way = this.#pick(isDialogOpen ? near : [...near, ...far]);
    await way();
    if (far.includes(way)) await this.#goTo(openTabs);
  }

  async #fill(field: Control, text: string): Promise<void> {
    await this.#do(`type “${text}” in “${field.name}”`, async () => {
      await this.#page.keyboard.press('ControlOrMeta+a');
      await this.#page.keyboard.type(text);
    });
  }

  async #type(): Promise<void> {
    const roll = this.#roll();
    const field = await reach(this.#page, FIELD, roll, SEARCH);
    if (!field) return;
    await this.#click(field, this.#pick([1, 1, 2]));
    const box = await this.#page.evaluate(() => {
      const { value, inputMode } = document.activeElement as HTMLInputElement;
      return { value, isNumber: inputMode !== '' };
    });
    expect(box.value, 'the field that was clicked has the cursor').toBeDefined();
    const text = box.isNumber
      ? this.#pick(['3', '7', '13', '17'].filter((n) => +n !== +box.value))
      : `Zq${this.steps.length}`;
    const before = box.isNumber && (await readKept(this.#page));
    await this.#fill(field, text);
    const { messages } = this.#sight;
    await this.#leave();

    const isShown =
      this.#sight.fields.some(
        ({ name, value, isRefused }) => name === field.name && (isRefused || value.replace('+', '') === text),
      ) || this.#sight.messages.some((message) => !messages.includes(message));
    // A word is looked for. A number is anywhere in a campaign, so it has to have changed something.
    const after = await readKept(this.#page);
    const isKept = (['stored', 'drafts'] as const).some((part) =>
      before ? after[part] !== before[part] : after[part].toLowerCase().includes(text.toLowerCase()),
    );
    if (isKept || isShown) return;
    // A reload takes the refusal with it, so the field is asked again.
    const again = this.steps.at(-2) === 'reload' && (await reach(this.#page, FIELD, roll, SEARCH));
    if (again) {
      await this.#click(again);
      await this.#fill(again, text);
      await this.#key('Tab');
      if (this.#sight.fields.some(({ name, isRefused }) => name === field.name && isRefused)) return;
    }
    throw new Error(`“${text}”, typed in “${field.name}”, was lost.`);
  }

  /** Presses something, fiddles with whatever that opens, and may take it all back. */
  async #press(): Promise<void> {
    for (let depth = 0; depth < 3; depth++) {
      const names = new Set(this.#sight.fields.map(({ name }) => name));
      const button = await reach(this.#page, BUTTON, this.#roll(), LEADS_AWAY);
      if (button) await this.#click(button, this.#pick([1, 1, 1, 2]));
      if (this.#sight.fields.some(({ name }) => !names.has(name))) await this.#type();
      if (!this.#sight.isDialogOpen || this.#roll() < 0.4) break;
    }
    await this.#dismiss();
    if (this.#roll() < 0.3) await this.#key('ControlOrMeta+z');
    // Time passes now and then, so that questions and fights turn up.
    if (this.#roll() < 0.15) {
      await this.#clickAside();
      await this.#key('t');
      await this.#dismiss();
    }
  }
}
