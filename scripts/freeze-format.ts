import { writeFileSync } from 'node:fs';
import { sampleCampaign } from '#shared/content';
import { FORMAT_VERSION, headOf, toPages, writeCampaignFile } from '#shared/io/file';
import { apply } from '#shared/play';

// Writes the fixture of the current format version: the sample, three days into its journey.

const played = apply(sampleCampaign('fixture'), {
  type: 'advance',
  hours: 72,
  activity: 'travel',
  montage: true,
});
if ('refusal' in played) throw new Error(played.refusal.message);
const { campaign, entries } = played;
const pages = toPages(entries.map((entry) => JSON.stringify(entry)));
const copy = { campaign, edits: { fixture: 1 }, entryCount: entries.length, pages };
writeFileSync(
  new URL(`../shared/io/file/fixtures/version-${FORMAT_VERSION}.waybook`, import.meta.url),
  [...writeCampaignFile(headOf(copy, new Date().toISOString()), copy)].join(''),
);
