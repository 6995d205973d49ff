import { describe, expect, it } from 'vitest';
import { sum } from '../core';
import { diceOdds, findDice } from '../core/dice';
import { calendarSchema, campaignSchema, TERRAINS } from '../model';
import { RULESET_IDS } from '../model/sheet';
import { brokenInvariants } from '../play';
import { newCharacter } from '../rules/party';
import { CALENDAR_PRESETS } from './calendars';
import { newCampaign } from './newCampaign';
import { quickStarts } from './quickStarts';
import { MINSTER_TABLE } from './sample/minster';

const start = (ruleset) => newCampaign({ id: 'c', name: 'Test', ruleset, seed: 1 });
const { library } = start('proficiency');

describe.each(RULESET_IDS)('a new campaign under %s', (ruleset) => {
  it('is sound, with nobody in it and nowhere to go', () => {
    const campaign = start(ruleset);
    expect(campaignSchema.parse(campaign)).toEqual(campaign);
    expect(brokenInvariants(campaign)).toEqual([]);
    expect([campaign.party, campaign.world.ways]).toEqual([[], []]);
  });

  it('takes all eight quick-start characters', () => {
    const party = quickStarts(ruleset).map(({ profile }) => newCharacter(profile));
    expect(party.map(({ sheet }) => sheet.ruleset)).toEqual(Array(8).fill(ruleset));
    expect(brokenInvariants(campaignSchema.parse({ ...start(ruleset), party }))).toEqual([]);
  });
});

it('gives every quick-start character the same total of Willpower d20 skills', () => {
  const totals = quickStarts('willpower').map(({ profile }) => sum(Object.values(profile.sheet.skills)));
  expect(totals).toEqual(Array(8).fill(12));
});

describe.each([...library.tables, MINSTER_TABLE])('the table $name', ({ rows }) => {
  it('covers 1 to 100 exactly once', () => {
    const faces = rows.flatMap(({ min, max }) => Array.from({ length: max - min + 1 }, (_, i) => min + i));
    expect(faces).toEqual(Array.from({ length: 100 }, (_, i) => i + 1));
  });

  it('gives later rows no more points than earlier ones', () => {
    const points = rows.map(({ min, max }) => max - min + 1);
    expect(points).toEqual(points.toSorted((a, b) => b - a));
  });

  it('names in its text the dice that count its creatures', () => {
    const unshared = rows.filter(({ text, creatures }) => {
      const written = findDice(text).map((found) => text.slice(found.start, found.end));
      return creatures.some(({ count }) => count !== '1' && !written.includes(count));
    });
    expect(unshared).toEqual([]);
  });

  it('never rolls a 1 before a plural', () => {
    const dice = rows.flatMap(({ text }) =>
      findDice(text).map((found) => text.slice(found.start, found.end)),
    );
    expect(dice.filter((text) => diceOdds(text).min < 2)).toEqual([]);
  });
});

describe('the library', () => {
  const rows = library.tables.flatMap((table) => table.rows);

  it('has a table for every terrain', () => {
    expect(library.tables.map(({ id }) => id)).toEqual(expect.arrayContaining([...TERRAINS]));
  });

  it('keeps 75 to 85 points quiet, except on tables that others lead to', () => {
    const ledTo = new Set([
      ...rows.flatMap((row) => row.tableIds),
      ...library.creatures.map((one) => one.lootTableId),
    ]);
    for (const { id, rows } of library.tables) {
      const quiet = sum(rows.filter((row) => row.quiet).map(({ min, max }) => max - min + 1));
      expect(ledTo.has(id) ? quiet === 0 : quiet >= 75 && quiet <= 85, `${id}: ${quiet}`).toBe(true);
    }
  });

  it('lets every creature and disease be met on the road', () => {
    const met = new Set(rows.flatMap((row) => [row.exposure?.id, ...row.creatures.map((c) => c.creatureId)]));
    expect([...library.creatures, ...library.diseases].filter(({ id }) => !met.has(id))).toEqual([]);
  });

  it.each(library.climates)('rolls $name weather on a d20', ({ seasons }) => {
    const dice = Object.values(seasons).map((table) => sum(table.map(({ weight }) => weight)));
    expect(dice).toEqual([20, 20, 20, 20]);
  });
});

it('has a fantasy year of 360 days and a Gregorian one of 365', () => {
  const years = CALENDAR_PRESETS.map(({ name, calendar }) => [
    name,
    sum(calendarSchema.parse(calendar).months.map(({ days }) => days)),
  ]);
  expect(years).toEqual([
    ['Fantasy', 360],
    ['Gregorian', 365],
    ['Festivals and two moons', 365],
  ]);
});
