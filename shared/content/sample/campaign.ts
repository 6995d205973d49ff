import { mustFind, plain, timeOn } from '../../core';
import type { Campaign, Gear, Reminder, Supplies, WholeCampaign, World } from '../../model';
import { type Clothing, USUAL_GEAR } from '../../rules/gear';
import { outbreakFigures } from '../../rules/outbreaks';
import { blankAnimal } from '../../rules/supplies';
import { campaignOf, hexAt, hexesAround, lineOfWay, setValues } from '../../world';
import { newCampaign } from '../newCampaign';
import { SAMPLE_COUNTRIES } from './map';
import { MINSTER_TABLE } from './minster';
import { sampleParty } from './party';
import { SAMPLE_PEOPLE } from './people';
import { SAMPLE_OUTBREAKS, SAMPLE_PLOT } from './plot';
import { sampleRegion } from './region';
import { theOldRoad } from './road';

/** "The Salt Road", about to set out. */
export function sampleCampaign(seed: string | number): WholeCampaign {
  const whole = onTheSaltRoad(seed, sampleRegion());
  const { library, calendar, protocols, supplies } = campaignOf(whole);
  library.countries.push(...plain(SAMPLE_COUNTRIES));
  library.tables.push(plain(MINSTER_TABLE));
  // It is full on Lamp Night.
  calendar.moons.push({ id: 'moon', name: 'The Salter’s Lamp', cycle: 29.5, fullOn: 15, givesLight: true });
  // This strain is catching before it shows, so keeping out of stricken towns is not enough.
  const pox = mustFind(library.diseases, 'lantern-pox', 'disease');
  pox.outbreak = { ...plain(outbreakFigures(pox)), brewing: { days: 7, exposure: 12 } };
  whole.outbreaks = plain(SAMPLE_OUTBREAKS);
  whole.reminders = [...whole.reminders, ...plain(SAMPLE_PLOT)].sort((a, b) => a.at - b.at);
  // Enough for any of the three ways, so that the choice between them needs no shopping.
  Object.assign(supplies, { rations: 145, waterskins: 70, medicine: 8 });
  supplies.animals.push(blankAnimal('small-mercy', 'mule', 'Small Mercy'));
  protocols.bedRestAt = 3;
  learnTheWays(campaignOf(whole));
  return whole;
}

/** Maren is a surveyor, so the players' map starts with every way and the land beside it. */
function learnTheWays({ world: { map, places, ways }, known }: Campaign): void {
  if (!map) return;
  known.places = places.filter(({ hiddenDc }) => hiddenDc === null).map(({ id }) => id);
  known.ways = ways.map(({ id }) => id);
  const passed = ways.flatMap((way) => lineOfWay(places, way) ?? []).map((point) => hexAt(map.grid, point));
  const seen = passed.flatMap((hex) => hexesAround(map.grid, hex, 1));
  setValues(known.hexes, seen, () => 1);
}

/** The party at Ashford with its stores and its errand, in a land that has at least the old road. */
export function onTheSaltRoad(seed: string | number, land: Partial<World>): WholeCampaign {
  const blank = newCampaign({ id: 'the-salt-road', name: 'The Salt Road', ruleset: 'proficiency', seed });
  const { journey, protocols, world } = campaignOf(blank);
  blank.party = sampleParty();
  blank.reminders = reminders();
  Object.assign(world, plain({ people: SAMPLE_PEOPLE, ...land }));
  Object.assign(journey, theOldRoad());
  campaignOf(blank).supplies = supplies();
  protocols.notes =
    'Nobody leaves the path after dark. The charter sleeps where Maren sleeps. The mules are unloaded before anyone eats.';
  return blank;
}

function clothing(use: Clothing, owners: string[]): Gear[] {
  return owners.map((ownerId) => ({ id: `${use}-${ownerId}`, ...USUAL_GEAR[use], count: 1, ownerId }));
}

function supplies(): Supplies {
  return {
    rations: 66,
    water: 50,
    waterskins: 50,
    medicine: 5,
    purse: 185,
    gear: [
      { id: 'tents', name: 'Tent and bedrolls', count: 3, load: 6, value: 8, use: 'tents' },
      { id: 'cooking-gear', name: 'Cooking pots', count: 1, load: 6, value: 4, ownerId: 'odo' },
      { id: 'rope', name: 'Rope and pitons', count: 1, load: 5, value: 3 },
      { id: 'lanterns', name: 'Lantern', count: 2, load: 1, value: 5, use: 'lantern' },
      { id: 'oil', name: 'Flask of oil', count: 5, load: 0.2, value: 0.5, use: 'oil' },
      { id: 'charter', name: 'The charter, in a map case', count: 1, load: 1, value: 0, ownerId: 'maren' },
      ...clothing('coldGear', ['maren', 'torvald', 'isaude', 'wren', 'odo']),
      ...clothing('heatGear', ['maren', 'isaude', 'kesh', 'wren']),
    ],
    animals: [blankAnimal('bishop', 'mule', 'Bishop'), blankAnimal('turnip', 'mule', 'Turnip')],
  };
}

function reminders(): Reminder[] {
  return [
    {
      id: 'odos-wages',
      at: timeOn(7, 19),
      text: 'Odo’s first week is up. He counts his seven coins aloud to the mules.',
    },
    {
      id: 'lamp-night',
      at: timeOn(15, 20),
      text: 'It is Lamp Night, when travellers set a light on a stone and name someone they have wronged. Wren is very quiet.',
    },
    {
      id: 'assize',
      at: timeOn(25, 9),
      text: 'The assize opens at Saltmere. Unless the charter is read by sunset, the pans go to Aldous.',
      isDeadline: true,
      shortName: 'Assize',
    },
  ];
}
