import { expect, test } from 'vitest';
import { firstSample } from '../../testing';
import { readTables } from '../import';
import { readCampaignFile } from './read';
import { headOf, writeCampaignFile } from './write';

const copy = { campaign: firstSample('damage'), edits: { a: 1 }, entryCount: 0, pages: [] };
const savedAt = (time) => [...writeCampaignFile(headOf(copy, time), copy)].join('');
const sound = savedAt('2030-01-31T19:30:00.000Z');
const faultIn = async (text) => (await readCampaignFile(text)).message;

test.each(['2030-01-31T19:30:00+00:00', '2030-01-31T21:30:00.123456+02:00', '2030-01-31T19:30:00'])(
  'a file saved at %s opens',
  async (time) => expect(await readCampaignFile(savedAt(time))).toHaveProperty('campaign.name'),
);

test('broken JSON is told of in plain words, with its place', async () => {
  expect(await faultIn(sound.slice(0, sound.indexOf('"journal"') + 4))).toBe('It is cut short.');
  expect(await faultIn(sound.replace('"journal":[', '"journal"['))).toBe(
    'It is damaged at line 3, column 10.',
  );
});

test('a wrong value is told of in plain words, with its place', async () => {
  expect(await faultIn(savedAt('last night'))).toContain('At savedAt: This should be a date and time');
  expect(await faultIn(sound.replace('"a":1', '"a":0'))).toContain('At edits.a: This should be at least 1.');
});

test.each([
  ['{\n"name": "Road"\n"results": []}', 'This JSON is damaged at line 3, column 1. Export it again.'],
  ['name: Road\nresults:\n  - text: Wolves\n text: Bears\n', 'This YAML is damaged at line 4, column 1.'],
])('another program’s broken file gets the same care', (text, message) => {
  expect(readTables(text, 'road').problems).toMatchObject([{ message }]);
});
