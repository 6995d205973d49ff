import type { Locator, Page } from '@playwright/test';
import { newCampaign } from '#shared/content';
import type { RulesetId } from '#shared/model';
import { sheetWith, walker } from '../shared/testing';
import { type App, expect } from './support';
import { openPlayed } from './support/play';

/** Ash is nimble and sees in the dark, Bo is strong, and Cy is learned. */
const SHEETS = {
  proficiency: [
    { scores: { agility: 16 }, skills: ['stealth', 'acrobat', 'thievery'], saves: ['reflex'] },
    { scores: { might: 14, endurance: 14 }, skills: ['athlete', 'acrobat'], toolsets: ['climbers'] },
    { scores: { intellect: 16 }, skills: ['arcana', 'survival'], saves: ['will'] },
  ],
  willpower: [
    { skills: { perception: 2, resolve: 2, larceny: 4, stealth: 3 } },
    { skills: { athletics: 3, resolve: -1 } },
    { skills: { deception: 1 } },
  ],
};

/** The Checks screen of a campaign with those three in it. */
export class Table {
  readonly main: Locator;
  readonly result: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole('main');
    this.result = this.main.getByRole('region', { name: 'Result' });
  }

  static async open(app: App, ruleset: RulesetId): Promise<Table> {
    const party = ['Ash', 'Bo', 'Cy'].map((name, index) =>
      walker(name, { sheet: sheetWith(ruleset, SHEETS[ruleset][index]!) }, ruleset),
    );
    party[0]!.senses.darksight = 60;
    const campaign = { ...newCampaign({ id: 'table', name: 'At the table', ruleset, seed: 1 }), party };
    await openPlayed(app, { campaign, journal: [] });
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
