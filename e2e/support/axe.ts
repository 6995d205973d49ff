// oxlint-disable-next-line no-restricted-imports -- this is the one place that may.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { measureEachLookOnce } from './contrast';

interface Audit {
  within?: string;
  /** The usual is all of them. */
  rules?: string[];
}

/** What axe finds wrong. Outside its legacy mode it opens a page of its own, which Electron does not give. */
export async function axeFaults(page: Page, { within = 'html', rules }: Audit = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    // It takes an audit to load axe into the page.
    await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
    await page.evaluate(measureEachLookOnce);
  }
  // Left to itself, it would load and compile its whole source again for each audit.
  const audit = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().include(within);
  audit.options({ resultTypes: ['violations'] });
  if (rules) audit.withRules(rules);
  return (await audit.analyze()).violations.map(({ id, impact, nodes: [node] }) => ({
    impact,
    text: `${id}: ${node?.html} ${node?.failureSummary}`,
  }));
}
