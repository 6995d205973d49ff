import { campaignOf } from '../../world';
import { expect, test } from 'vitest';
import { firstSample } from '../../testing';
import { timeOn } from '../../core';
import { montageEnding, tellingDays } from './digest';

const entry = (day, kind, text, more = {}) => ({
  at: timeOn(day, 9),
  kind,
  text,
  quiet: false,
  consequences: [],
  ...more,
});

test('a digest tells what changed something, day by day', () => {
  const days = tellingDays([
    entry(1, 'weather', 'Fair', { quiet: true }),
    entry(1, 'encounter', 'Wolves'),
    entry(1, 'save', 'Fails', { consequences: ['Exhaustion rises to 1'] }),
    entry(2, 'save', 'Passes'),
    entry(2, 'supplies', 'Eats', { quiet: true }),
    entry(3, 'weather', 'Blizzard', { quiet: true, consequences: ['No travel today'] }),
  ]);
  expect(days.map(({ told }) => told.map(({ text }) => text))).toEqual([['Wolves', 'Fails'], ['Blizzard']]);
});

test('a digest does not say that the dead are on their way', () => {
  const campaign = campaignOf(firstSample(1));
  campaign.journey.progress = 1;
  expect(montageEnding(campaign)).toMatch(/^the party is on the way to /);
  for (const character of campaign.party) character.death = { at: 0, cause: 'thirst' };
  expect(montageEnding(campaign)).toMatch(/^the last of the travellers has died/);
});
