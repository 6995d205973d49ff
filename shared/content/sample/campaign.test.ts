import { describe, expect, it } from 'vitest';
import { byId, mustFind } from '../../core';
import { campaignSchema, isWater } from '../../model';
import { brokenInvariants, type Command } from '../../play';
import { Game } from '../../testing';
import { chanceOfDeath, forecast } from '../../views/forecast';
import { firstChoiceOf, goingThrough, keyedHexAt, prospectOf } from '../../views/routes';
import { campaignOf, currentPlace, centreOf, lineOfWay, wholeOf } from '../../world';
import { everyHexAlong } from '../../world/grid';
import { sampleCampaign } from './campaign';

function objectsIn(value) {
  return value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

describe('the sample campaign', () => {
  const whole = sampleCampaign(1);
  const campaign = campaignOf(whole);
  const { places, ways, map } = whole.world;
  const { routes, goals, taken } = firstChoiceOf(campaign)!;

  it('is sound', () => {
    expect(campaignSchema.parse(whole)).toEqual(whole);
    expect(brokenInvariants(whole)).toEqual([]);
  });

  it('is the same for the same seed, and rolls other dice for another', () => {
    expect(sampleCampaign(1)).toEqual(whole);
    expect(sampleCampaign('another').dice).not.toEqual(whole.dice);
  });

  it('shares no object with another copy, or between its own parts', () => {
    const objects = objectsIn([whole, sampleCampaign(1)]);
    expect(new Set(objects).size).toBe(objects.length);
  });

  it('has every place on dry land, and no road through the sea', () => {
    const terrainAt = (point) => keyedHexAt(whole, point)!.country!.terrain;
    expect(places.filter(({ onMap }) => isWater(terrainAt(onMap)))).toEqual([]);
    const drowned = ways.filter((way) => {
      const line = lineOfWay(places, way)!;
      const hexes = line.slice(1).flatMap((to, at) => everyHexAlong(map!.grid, line[at], to));
      return !way.transport && hexes.some((hex) => terrainAt(centreOf(map!.grid, hex)) === 'sea');
    });
    expect(drowned.map(({ id }) => id)).toEqual([]);
  });

  it('keeps two places from the players, one of them a ruin with its own table', () => {
    const unknown = places.filter(({ id }) => !campaign.known.places.includes(id));
    expect(unknown.map(({ kind, hiddenDc }) => [kind, hiddenDc !== null])).toEqual([
      ['ruin', true],
      ['camp', true],
    ]);
    expect(byId(whole.library.tables, unknown[0].tableId!)).toBeDefined();
  });

  it.each<Command>([
    { type: 'advance', hours: 24, activity: 'travel' },
    { type: 'goTo', placeId: 'saltmere' },
    { type: 'split', who: ['wren'] },
    { type: 'startOutbreak', placeId: 'ashford', diseaseId: 'camp-flux', stage: 'raging' },
  ])('is ready for $type', (command) => {
    expect(new Game(whole).refusalOf(command)).toBeUndefined();
  });

  it('offers the river, the old road and the wool road, all by ways, and is set on the old road', () => {
    expect(routes.map(({ hops }) => hops[1].wayId)).toEqual(['upper-wend', 'fens', 'west-wool-road']);
    expect(routes.flatMap(({ hops }) => hops).filter(({ wayId }) => wayId === null)).toEqual([]);
    expect(taken).toBe(routes[1]);
  });

  it('offers that choice until the first step', () => {
    const game = new Game(whole);
    game.play(goingThrough(goals, routes[2]));
    expect(firstChoiceOf(game.campaign)?.taken?.hops).toEqual(routes[2].hops);
    game.play({ type: 'advance', hours: 72, activity: 'travel', montage: true });
    expect(firstChoiceOf(game.campaign)).toBeUndefined();
  });

  it.each([0, 1, 2])('can be played to Saltmere by way %i', (index) => {
    const game = new Game(sampleCampaign(index));
    game.play(goingThrough(goals, routes[index]));
    for (let stops = 0; stops < 5 && game.campaign.journey.ahead.length > 0; stops++)
      game.play({ type: 'advance', hours: 30 * 24, activity: 'travel', montage: true });
    expect(currentPlace(game.campaign)?.id).toBe('saltmere');
  });

  it('has no way that is best on every count, and the party usually lives on each', () => {
    const [river, oldRoad, woolRoad] = routes.map((route) => {
      const prospect = prospectOf(campaign, goingThrough(goals, route), route)!;
      const odds = forecast(wholeOf(prospect.campaign), { runs: 300, seed: 1 });
      expect(chanceOfDeath(odds)).toBeLessThan(0.12);
      expect(odds.endings.arrived).toBeGreaterThan(0.95);
      const inTime = mustFind(odds.deadlines, 'assize', 'deadline').chance;
      return { days: route.days!, cost: prospect.cost, ill: odds.anyIllness, inTime };
    });
    expect(river.days).toBeLessThan(Math.min(oldRoad.days, woolRoad.days));
    expect(oldRoad.cost).toBeLessThan(Math.min(river.cost, woolRoad.cost));
    expect(woolRoad.ill).toBeLessThan(oldRoad.ill / 2);
    expect(oldRoad.ill).toBeLessThan(river.ill);
    expect(Math.min(river.inTime, oldRoad.inTime)).toBeGreaterThan(0.7);
    expect(woolRoad.inTime).toBeGreaterThan(0.3);
    expect(woolRoad.inTime).toBeLessThan(0.7);
  }, 60_000);
});
