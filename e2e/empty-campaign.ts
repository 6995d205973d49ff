import { newCampaign } from '#shared/content';
import type { App } from './support';
import { openPlayed } from './support/play';

/** Opens a new campaign with nobody in it, on its Party screen, without the steps of making one. */
export async function openEmpty(app: App): Promise<void> {
  const campaign = newCampaign({ id: crypto.randomUUID(), name: 'Empty', ruleset: 'proficiency', seed: 1 });
  await openPlayed(app, { campaign, journal: [] });
  await app.page.getByRole('heading', { name: 'Party', level: 1 }).waitFor();
}
