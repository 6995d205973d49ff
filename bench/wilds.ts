import { firstSample } from '#shared/testing';
import { itemAt } from '#shared/core';
import type { Hex, Hexes, WholeCampaign, WorldMap } from '#shared/model';
import { apply, type Command } from '#shared/play';
import { forecast } from '#shared/views/forecast';
import { campaignOf, centreOf, hasHex, hexAt, hexesAround, hexesBetween, hexOf } from '#shared/world';
import { largeWorld } from '../shared/testing/large-world';
import { median, medianTime, type Row, timesAtMost } from './measure';
import { played } from './played';

const A_DAY: Command = { type: 'advance', hours: 24, activity: 'travel', montage: true };
/** In hexes: about a week's walk. */
const REACH = 25;

function standpoint(whole: WholeCampaign): { map: WorldMap; hexes: Hexes; here: Hex } {
  const [{ map }, here] = [whole.world, hexOf(campaignOf(whole))];
  if (!map?.hexes || !here) throw new Error('The party is not on the hexes.');
  return { map, hexes: map.hexes, here };
}

function onARoad(whole: WholeCampaign): WholeCampaign {
  const roads = whole.world.ways.filter(({ countryId, miles }) => countryId === 'road' && miles > 40);
  const { id, fromId, toId } = itemAt(roads, 0);
  return played(played(whole, { type: 'moveTo', placeId: fromId }), { type: 'takeWay', wayId: id, toId });
}

/** The party makes for a far hex, with no ways to help it. */
function acrossCountry(whole: WholeCampaign): WholeCampaign {
  const { map, here } = standpoint(whole);
  const wild = { ...whole, world: { ...whole.world, ways: [] } };
  for (const hex of hexesAround(map.grid, here, REACH)) {
    if (hexesBetween(map.grid, here, hex) < REACH) continue;
    const result = apply(wild, { type: 'goTo', point: centreOf(map.grid, hex) });
    if ('campaign' in result) return result.campaign;
  }
  throw new Error('No route was found.');
}

function astray(whole: WholeCampaign): WholeCampaign {
  const countries = whole.library.countries.map((country) => ({ ...country, navigationDc: 40 }));
  return { ...whole, library: { ...whole.library, countries } };
}

/** The same land and journey, on a tenth of the hexes. */
function cropped(whole: WholeCampaign): WholeCampaign {
  const { map, hexes, here } = standpoint(whole);
  const [col = 0, row = 0] = [here.col, here.row].map((at) => Math.max(0, Math.min(500 - 158, at - 79)));
  const near = { ...hexes, first: { col, row }, columns: 158, rows: 158 };
  const places = whole.world.places.filter(({ onMap }) => onMap && hasHex(near, hexAt(map.grid, onMap)));
  return { ...whole, world: { ...whole.world, places, map: { ...map, hexes: near } } };
}

/** The two take turns, so that a busy machine slows both alike. A turn is long, since only one world is kept indexed. */
function dayAgainst(work: string, ...campaigns: [WholeCampaign, WholeCampaign]): Row {
  const rounds = Array.from({ length: 15 }, () =>
    campaigns.map((one) => medianTime(21, () => played(one, A_DAY))),
  );
  const [day = NaN, other = NaN] = [0, 1].map((at) => median(rounds.map((times) => itemAt(times, at))));
  return timesAtMost(work, day, other, 1.5, ' ms');
}

export function benchWilds(): Row[] {
  const large = largeWorld();
  const wild = acrossCountry(large);
  const [many = NaN, few = NaN] = [wild, cropped(wild)].map((campaign) =>
    medianTime(3, () => forecast(campaign, { runs: 200, seed: 1 })),
  );
  return [
    dayAgainst('A day on a road among 250,000 hexes, against the sample’s', onARoad(large), firstSample(1)),
    dayAgainst('A day across country there, against a tenth of the hexes', wild, cropped(wild)),
    dayAgainst('The same, going astray', astray(wild), astray(cropped(wild))),
    timesAtMost('200 journeys of a week across country, the same', many, few, 12, ' ms'),
  ];
}
