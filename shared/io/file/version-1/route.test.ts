import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaignOf, currentPlace } from '../../../world';
import { readCampaignFile } from '../read';

// The party went from Ashford by Lastlamp 34 miles into the Fens, and is back at Lastlamp. Isaude was left on the way.
const TURNED_BACK = readFileSync(
  new URL('../fixtures/version-1-turned-back-one-stays.waybook', import.meta.url),
  'utf8',
);

async function opened(change = () => {}) {
  const saved = JSON.parse(TURNED_BACK);
  saved.campaign.party.forEach((person) => (person.staysBehind = false));
  change(saved.campaign, saved.journal);
  return (await readCampaignFile(JSON.stringify(saved))).campaign;
}

function waysOf({ world: { places, ways } }) {
  const nameOf = (id) => places.find((place) => place.id === id).name;
  return ways.map(({ fromId, toId, miles }) => `${nameOf(fromId)} - ${nameOf(toId)}: ${miles}`);
}

test('what turning back copied becomes one, with the notes of both', async () => {
  const campaign = await opened(({ journey: { legs } }) => {
    legs[0].to.notes = 'A toll house.\n\nEleven lamps.';
    legs[2].to.notes = 'A toll house.\n\nThe keeper is gone.';
  });
  expect(waysOf(campaign)).toEqual(['Ashford - Lastlamp: 90', 'Lastlamp - The Fens, mile 34: 34']);
  expect(campaign.world.places).toHaveLength(3);
  expect(currentPlace(campaignOf(campaign)).notes).toBe(
    'A toll house.\n\nEleven lamps.\n\nThe keeper is gone.',
  );
});

test('a second turn on the way back lies on the same way', async () => {
  const campaign = await opened(({ journey }) => {
    const [road, fens, back] = journey.legs;
    journey.legs = [road, fens, { ...back, miles: 10, to: fens.to }, { ...fens, id: '#3', miles: 10 }];
  });
  expect(waysOf(campaign)).toEqual([
    'Ashford - Lastlamp: 90',
    'Lastlamp - The Fens, mile 24: 24',
    'The Fens, mile 34 - The Fens, mile 24: 10',
  ]);
});

test('stops that only share a name stay apart', async () => {
  const campaign = await opened(({ journey }) => {
    const [leg] = journey.legs;
    journey.legs = ['Camp', 'Ford', 'Camp'].map((name, at) => ({
      ...leg,
      id: `typed-${at}`,
      miles: 10 + at,
      to: { ...leg.to, name },
    }));
  });
  expect(campaign.world.places.map(({ name }) => name)).toEqual(['Ashford', 'Camp', 'Ford', 'Camp']);
});

test('a country takes the GM’s pace, and a way overrules only what differs', async () => {
  const { library, world } = await opened(({ rules }) => (rules.pace.swamp = 9));
  expect(library.countries.find(({ id }) => id === 'swamp').footPace).toBe(9);
  expect(world.ways.map(({ own }) => own)).toEqual([{}, { checksPerDay: 3 }]);
});

test('someone who stayed behind is at a camp by the nearest stop, or at the inn where they were left', async () => {
  const leave = (at) => (campaign, journal) => {
    campaign.party.find(({ id }) => id === 'isaude').staysBehind = true;
    journal.find(({ text }) => text === 'Isaude stays behind').at = at;
  };
  const inTheFens = await opened(leave(547_200));
  expect(waysOf(inTheFens)).toContain('The Fens, mile 34 - Isaude’s camp: 1');
  const atHome = await opened(leave(28_800));
  expect(currentPlace(campaignOf(atHome, atHome.groups[1].id)).name).toBe('Ashford');
});

test('the places behind a party that turned back remember when it came', async () => {
  const { world } = await opened();
  const nameOf = (id) => world.places.find((place) => place.id === id).name;
  expect(world.visits.map(({ placeId, from }) => [nameOf(placeId), from])).toEqual([
    ['Ashford', 28_800],
    ['Lastlamp', 230_400],
  ]);
});
