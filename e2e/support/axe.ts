// oxlint-disable-next-line no-restricted-imports -- this is the one place that may.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const hasAxe = new WeakSet<Page>();

/** Outside its legacy mode axe opens a page of its own, which Electron does not give. */
export function axe(page: Page): AxeBuilder {
  // Left to itself, it would load and compile its whole source again for each audit.
  if (hasAxe.has(page)) return new AxeBuilder({ page, axeSource: ';' }).setLegacyMode();
  hasAxe.add(page);
  page.once('load', () => hasAxe.delete(page));
  return new AxeBuilder({ page }).setLegacyMode();
}
