import type { Locator, Page } from '@playwright/test';
import type { RulesetId } from '#shared/model';
import { atTheTable } from '../shared/testing/at-the-table';
import { type App, expect } from './support';
import { openPlayed } from './support/play';

/** The Checks screen of a campaign with Ash, Bo and Cy in it. */
export class Table {
  readonly main: Locator;
  readonly result: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole('main');
    this.result = this.main.getByRole('region', { name: 'Result' });
  }

  static async open(app: App, ruleset: RulesetId): Promise<Table> {
    await openPlayed(app, atTheTable(ruleset));
    const table = new Table(app.page);
    await table.show('Checks');
    await expect(table.main.getByRole('heading', { name: 'Checks' })).toBeVisible();
    return table;
  }

  show(screen: string): Promise<void> {
    return this.page.getByRole('navigation').getByRole('button', { name: screen }).click();
  }

  button(name: string): Locator {
    return this.main.getByRole('button', { name, exact: true });
  }

  /** Presses the first button of each name, in turn. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).first().click();
  }

  tab(name: string): Promise<void> {
    return this.main.getByRole('tab', { name }).click();
  }

  field(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true }).last();
  }

  /** Picks from a list that is found by typing. */
  async find(list: string, option: string): Promise<void> {
    await this.main.getByRole('combobox', { name: list }).last().fill(option);
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  async addFoe(name: string, alertness: number): Promise<void> {
    await this.press('Add foes…');
    await this.page.getByRole('dialog').getByRole('combobox').fill(name);
    await this.page.keyboard.press('Enter');
    await this.field(`Alertness: ${name}`).fill(String(alertness));
    await this.page.keyboard.press('Enter');
  }

  async choose(list: string, option: string): Promise<void> {
    await this.page.getByRole('button', { name: new RegExp(`${list}$`) }).click();
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  /** Types each roller's real dice, and presses the button. */
  async roll(dice: Record<string, number | number[]>, button = 'Roll'): Promise<void> {
    for (const [name, faces] of Object.entries(dice)) {
      const [first, second] = [faces].flat();
      await this.field(`${name}'s d20`).fill(String(first));
      if (second) await this.field(`${name}'s second d20`).fill(String(second));
    }
    await this.press(button);
  }

  rollOf(name: string): Locator {
    return this.result.getByRole('group', { name: `${name}'s roll` });
  }

  row(table: string, name: string): Locator {
    const header = this.page.getByRole('rowheader', { name: new RegExp(`^${name}`) });
    return this.main
      .getByRole('table', { name: table, exact: true })
      .getByRole('row')
      .filter({ has: header });
  }
}
