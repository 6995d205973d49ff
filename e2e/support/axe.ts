// oxlint-disable-next-line no-restricted-imports -- this is the one place that may.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Outside its legacy mode axe opens a page of its own, which Electron does not give. */
export function axe(page: Page): AxeBuilder {
  return new AxeBuilder({ page }).setLegacyMode();
}
