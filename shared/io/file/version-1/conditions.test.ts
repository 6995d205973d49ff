import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_CONDITIONS } from '../../../rules/ailments';
import { readCampaignFile } from '../read';

const saved = () =>
  JSON.parse(readFileSync(new URL('../fixtures/version-1.waybook', import.meta.url), 'utf8'));

test('a campaign gains Held and Prone, and its sleepers stop hearing', async () => {
  const { campaign } = await readCampaignFile(JSON.stringify(saved()));
  const changed = BUILT_IN_CONDITIONS.filter(({ id }) => ['asleep', 'held', 'prone'].includes(id));
  expect(campaign.library.conditions).toEqual(expect.arrayContaining(changed));
});

test('a Prone that the GM had made is kept in place of ours, with whoever has it', async () => {
  const file = saved();
  const own = { name: 'prone', description: 'Mine', effects: ['saveDisadvantage'] };
  file.campaign.library.conditions.push({ id: 'mine', ...own });
  file.campaign.party[0].afflictions = [
    { id: 'a', conditionId: 'mine', poison: null, charmer: null, startsAt: null, endsAt: null },
  ];
  const { campaign } = await readCampaignFile(JSON.stringify(file));
  expect(campaign.library.conditions.filter(({ name }) => /prone/i.test(name))).toEqual([
    { id: 'prone', ...own },
  ]);
  expect(campaign.party[0].afflictions).toMatchObject([{ conditionId: 'prone' }]);
});
