import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { measureEachLookOnce } from './contrast';

declare const axe: typeof Axe;

const SOURCE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

interface Audit {
  within?: string;
  /** The usual is all of them. */
  rules?: string[];
}

/** What axe finds wrong. It is loaded once for each page, and runs wholly inside it, which also suits Electron. */
export async function axeFaults(page: Page, { within = 'html', rules }: Audit = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(readFileSync(SOURCE, 'utf8'));
    await page.evaluate(measureEachLookOnce);
  }
  return page.evaluate(
    async ({ within, rules }) => {
      const { violations } = await axe.run(within, { runOnly: rules, resultTypes: ['violations'] });
      return violations.map(({ id, impact, nodes: [node] }) => ({
        impact,
        text: `${id}: ${node?.html} ${node?.failureSummary}`,
      }));
    },
    { within, rules },
  );
}
