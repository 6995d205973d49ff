import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { apply } from '../../../play';
import { answerFor } from '../../../testing/random-play';
import { campaignOf, currentPlace, milesTravelled } from '../../../world';
import { entriesOf } from '../pages';
import { readCampaignFile } from '../read';
import { toHundredths } from '../../../core';
import { CLOTHING } from '../../../rules/gear';

// Files that 0.1.0 saved at random moments of random evenings. scripts/record-version-1.js makes them.
const texts = JSON.parse(brotliDecompressSync(readFileSync(new URL('evenings.json.br', import.meta.url))));

const pick = (record, keys) => Object.fromEntries(keys.split(' ').map((key) => [key, record[key]]));
const LEG =
  'id name miles terrain pace transport checksPerDay dayTableId nightTableId quietShare dry barren climateId temperature';
const PERSON = 'id name sheet notes health willpower exhaustion enduranceLost daysWithout';

function expectSameRoute({ journey, rules }, party) {
  const ahead = journey.legs.slice(journey.leg);
  expect(party.legs.slice(journey.leg)).toMatchObject(
    ahead.map((leg) => ({
      ...pick(leg, LEG),
      // None of these ways is named as a river, so each is taken for the sea.
      ...(leg.terrain === 'water' && { dry: true, barren: true }),
      ...pick(leg.to, 'nights rationsToBuy'),
      footPace: rules.pace[leg.terrain],
      to: leg.to.name === 'Turning point' ? {} : { name: leg.to.name },
    })),
  );
  const behind = journey.legs.slice(0, journey.leg).reduce((miles, leg) => miles + leg.miles, 0);
  expect(milesTravelled(party)).toBeCloseTo(behind + journey.progress / 28_800_000);
  expect(party.journey).toMatchObject(pick(journey, 'number startedAt going camps marks'));

  const stops = [party.origin, ...party.legs].map(({ to }) => to);
  for (const [at, { notes }] of [journey.origin, ...journey.legs.map(({ to }) => to)].entries())
    for (const paragraph of notes.split('\n\n')) expect(stops[at].notes).toContain(paragraph);
  expect(party.world.places.map(({ name }) => name)).not.toContain('Turning point');
}

function expectSamePeople(old, whole) {
  expect(whole.party).toMatchObject(old.party.map((person) => pick(person, PERSON)));
  const someoneWentOn = old.party.some(({ staysBehind }) => !staysBehind);
  for (const [at, { staysBehind, illnesses, afflictions }] of old.party.entries()) {
    const now = whole.party[at];
    expect(now.illnesses).toMatchObject(illnesses.map((illness) => pick(illness, 'diseaseId')));
    expect(now.afflictions).toMatchObject(afflictions.map((affliction) => pick(affliction, 'id endsAt')));
    const isAway = staysBehind && someoneWentOn && !now.death;
    expect(now.groupId !== whole.groups[0].id).toBe(isAway);
    if (isAway)
      expect(currentPlace(campaignOf(whole, now.groupId))).toMatchObject({
        feeds: true,
        shelters: true,
        water: true,
      });
  }
}

function expectSameMoment(old, whole, party) {
  expect(party).toMatchObject(pick(old, 'id name clock dice session reminders weather passage'));
  expect(party.calendar).toMatchObject(pick(old.calendar, 'months weekdays seasons era start'));
  const { gear, ...stores } = old.supplies;
  expect(party.supplies).toMatchObject(stores);
  // A party with water to cross by itself is given the boat that it must have had.
  const common = party.supplies.gear.filter(({ use, ownerId }) => use !== 'boat' && !ownerId);
  expect(common.map(({ name, count, load }) => [name, toHundredths(count * load)])).toEqual(
    gear.map(({ name, load }) => [name, load]),
  );
  for (const use of CLOTHING) {
    const owners = whole.groups.flatMap(({ supplies }) =>
      supplies.gear.filter((item) => item.use === use).map(({ ownerId }) => ownerId),
    );
    expect(owners.sort()).toEqual(
      old.party
        .filter((one) => one[use])
        .map(({ id }) => id)
        .sort(),
    );
  }
  const kinds = (waiting) => waiting.map(({ kind }) => kind).sort();
  expect(kinds(whole.groups.flatMap(({ prompts }) => prompts))).toEqual(kinds(old.prompts));
  expect(kinds(whole.groups.flatMap(({ dueRolls }) => dueRolls))).toEqual(kinds(old.dueRolls));
  expect(party.scene.foes).toMatchObject(old.scene.foes.map((foe) => pick(foe, 'id name health')));
  expect(whole.world.traps).toMatchObject(old.scene.traps.map((trap) => pick(trap, 'id name damage')));
  expect(party.scene.fight?.round).toBe(old.scene.fight?.round);
  for (const [shelf, records] of Object.entries(old.library))
    expect(whole.library[shelf].slice(0, records.length)).toMatchObject(
      records.map((each) => pick(each, 'id name')),
    );
  expect(
    whole.library.tables.slice(0, old.library.tables.length).map(({ rows }) => rows.map(({ text }) => text)),
  ).toEqual(old.library.tables.map(({ rows }) => rows.map(({ text }) => text)));
}

/** Answers whatever waits, ends any fight, and travels until a day has gone by. Those who stayed behind are fed. */
function expectPlayGoesOn(start) {
  let whole = start;
  for (let step = 0; step < 200 && whole.clock < start.clock + 86_400; step++) {
    const wanted = whole.groups.flatMap(({ id, scene }) => {
      const command = answerFor(campaignOf(whole, id), 0) ?? (scene.fight && { type: 'endFight' });
      return command ? [{ ...command, groupId: id }] : [];
    });
    const done = apply(whole, wanted[0] ?? { type: 'advance', hours: 24, activity: 'travel' });
    expect(done.refusal).toBeUndefined();
    whole = done.campaign;
  }
  expect(whole.clock).toBeGreaterThanOrEqual(start.clock + 86_400);
  for (const { groupId, death, daysWithout } of whole.party)
    if (groupId !== start.groups[0].id && !death) expect(daysWithout).toEqual({ food: 0, water: 0 });
}

test.each([...texts.keys()])('file %i opens whole, and play goes on', async (at) => {
  const { campaign: old, journal } = JSON.parse(texts[at]);
  const file = await readCampaignFile(texts[at]);
  expect(file.message).toBeUndefined();
  expect(file.pages.flatMap(entriesOf)).toEqual(journal.map((entry) => ({ ...entry, event: undefined })));
  const party = campaignOf(file.campaign);
  expectSameRoute(old, party);
  expectSamePeople(old, file.campaign);
  expectSameMoment(old, file.campaign, party);
  expectPlayGoesOn(file.campaign);
});

test('the files catch the party in the middle of everything', () => {
  const moments = texts.flatMap((text) => {
    const { prompts, dueRolls, scene, journey, party } = JSON.parse(text).campaign;
    const turns = journey.legs.filter(({ to }) => to.name === 'Turning point').length;
    return [
      ...[...prompts, ...dueRolls].map(({ kind }) => kind),
      journey.going,
      scene.fight?.round > 0 && 'fight',
      turns > 1 && 'turned twice',
      journey.number > 1 && 'second journey',
      party.some(({ staysBehind }) => staysBehind) && 'stays behind',
    ];
  });
  const wanted = [
    'encounter',
    'shortage',
    'death',
    'fare',
    'save',
    'aboard',
    'fight',
    'turned twice',
    'second journey',
    'stays behind',
  ];
  expect(wanted.filter((moment) => !moments.includes(moment))).toEqual([]);
});
