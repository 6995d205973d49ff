import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { patch, resumeDice } from '../../core';
import type { RulesetId } from '../../model';
import { apply, waitingRolls } from '../../play';
import { Game, sheetWith } from '../../testing';
import { goTo, walk, whereIs } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { inTheWilds, paintHexes, pin, trueHex } from '../../testing/wilds';
import { forecast } from '../../views/forecast';
import { copyForPlay } from '../../views/forecast/copy';
import { planJourney } from '../../views/forecast/plan';
import { playOut, startingPoint } from '../../views/forecast/play-out';
import {
  blankWay,
  campaignOf,
  centreOf,
  countryIdAt,
  everyHex,
  forEachValue,
  groundOf,
  hexAt,
  hexesAround,
  hexOf,
  milesAlong,
  milesTravelled,
  regularGrid,
  trueTrail,
  valueAt,
  wholeOf,
} from '../../world';
import { asBelieved } from '../places';

const [LEFT, RIGHT] = [1, 2];
const EAST = { type: 'goTo', point: centre(30, 10) } as const;
const MONTAGE = { type: 'montage' } as const;

function withRealDice(ruleset?: RulesetId): Game {
  const game = inTheWilds(1, ruleset);
  game.whole.rules.gmRollsOwnDice = true;
  return game;
}

/** Travels for so many hours, in which the guide rolls once. */
function march(game: Game, hours: number, die: number, side?: number) {
  return game.play(walk(hours), { type: 'answerRolls', typed: [{ index: 0, dice: [die], amount: side }] });
}

const texts = (entries) => entries.filter(({ secret }) => !secret).map(({ text }) => text);
const endings = ({ journal }: Game) =>
  journal.flatMap(({ event }) => (event?.type === 'lostEnds' ? event.by : []));
const hex = (col: number, row: number) => ({ col, row });

describe('the check', () => {
  function waiting(game: Game) {
    game.play(walk(1));
    return waitingRolls(game.campaign)[0];
  }

  test.each([
    ['open', 8],
    ['hills', 10],
    ['desert', 12],
    ['forest', 13],
    ['mountains', 13],
    ['swamp', 15],
    ['jungle', 15],
  ])('in %s is DC %i', (country, dc) => {
    const game = withRealDice();
    paintHexes(game, country, [10, 10]);
    game.play(EAST);
    expect(waiting(game)).toMatchObject({ secret: true, what: 'Survival to find the way', save: { dc } });
  });

  test('is made by the best guide, unless the protocol names another', () => {
    const game = withRealDice();
    game.who('Bo').sheet = sheetWith('proficiency', { scores: { spirit: 16 } });
    game.play(EAST);
    expect(waiting(game).who).toBe('Bo');
    game.play({ type: 'setProtocols', changes: { guideId: 'Ann' } });
    expect(waitingRolls(game.campaign)[0].who).toBe('Ann');
  });

  test('has disadvantage in fog, and advantage going back over known ground', () => {
    const game = withRealDice();
    game.play(EAST, {
      type: 'setWeather',
      weather: { name: 'Fog', pace: 100, temperature: 'mild', obscures: true },
    });
    expect(waiting(game).save.mode).toBe('disadvantage');
    game.roll(20);
    game.play(walk(23));
    const back = new Game(game.whole);
    expect(waiting(game).save.mode).toBe('plain');
    back.play(goTo('home'));
    expect(waiting(back).save.mode).toBe('advantage');
  });

  test('is made once a day, never on a way, and not with the switch off', () => {
    const checks = (change: (game: Game) => void): number => {
      const game = inTheWilds();
      game.whole.library.countries.forEach((country) => (country.navigationDc = 1));
      pin(game, 'Port', centre(22, 10));
      change(game);
      return game.play(goTo('Port'), MONTAGE).filter(({ event }) => event?.type === 'navigation').length;
    };
    const road = blankWay({
      id: 'road',
      name: 'Road',
      fromId: 'home',
      toId: 'Port',
      miles: 72,
      countryId: 'road',
      pace: 30,
    });
    expect(checks((game) => paintHexes(game, 'forest', [12, 10]))).toBe(3);
    expect(checks(({ whole }) => whole.world.ways.push(road))).toBe(0);
    expect(checks(({ whole }) => (whole.rules.hazards.gettingLost = false))).toBe(0);
  });
});

describe.each(['proficiency', 'willpower'] as const)('a failure under %s', (ruleset) => {
  test.each([
    [LEFT, hex(12, 6)],
    [RIGHT, hex(12, 14)],
  ])('turns the day’s four hexes by one side (%i)', (side, really) => {
    const game = withRealDice(ruleset);
    game.play(EAST);
    march(game, 8, 7, side);
    expect([trueHex(game), hexOf(game.campaign)]).toEqual([really, hex(14, 10)]);
  });

  test('is one less than the DC', () => {
    const game = withRealDice(ruleset);
    game.play(EAST);
    march(game, 8, 8);
    expect([game.campaign.lost, trueHex(game)]).toEqual([null, hex(14, 10)]);
  });
});

describe('while lost', () => {
  function lostForADay(prepare: (game: Game) => void = () => undefined): Game {
    const game = withRealDice();
    prepare(game);
    game.play(EAST);
    march(game, 24, 2, RIGHT);
    return game;
  }

  test('the campaign that they believe in, and all that they are told, is that of a group that is not lost', () => {
    const [lost, sure] = [lostForADay(), withRealDice()];
    sure.play(EAST);
    march(sure, 24, 20);
    const believed = asBelieved(lost.campaign);
    const shown = ({ known }) => JSON.stringify(known).replace(/(?<="0,0":"\d*)2/g, '1');
    expect(believed.journey).toEqual(sure.campaign.journey);
    expect(shown(believed)).toBe(shown(sure.campaign));
    expect(planJourney(lost.campaign)).toEqual(planJourney(sure.campaign));
    expect(texts(lost.journal)).toEqual(texts(sure.journal));
  });

  test('they walk in the real country, and map it where they think they are', () => {
    const game = lostForADay((wilds) => {
      paintHexes(wilds, 'swamp', [12, 14]);
      paintHexes(wilds, 'hills', [13, 11]);
    });
    const { hexes } = asBelieved(game.campaign).world.map;
    expect(groundOf(game.campaign).terrain).toBe('swamp');
    expect([countryIdAt(hexes, hex(14, 10)), countryIdAt(hexes, hex(13, 11))]).toEqual(['swamp', 'open']);
    expect(valueAt(game.campaign.known.hexes, hex(12, 14))).toBe(0);
  });

  test('a second failure turns them again', () => {
    const game = lostForADay();
    march(game, 8, 2, RIGHT);
    expect([trueHex(game), hexOf(game.campaign)]).toEqual([hex(10, 18), hex(18, 10)]);
    expect(milesAlong(game.campaign.world.map, trueTrail(game.campaign))).toBeCloseTo(48);
  });

  test('a step is reckoned from where they believe they are, and they seem to arrive', () => {
    const game = withRealDice();
    game.play(EAST);
    march(game, 2, 2, RIGHT);
    const told = texts(game.play({ type: 'stepTo', side: 0 }, walk(2)));
    expect([hexOf(game.campaign), trueHex(game)]).toEqual([hex(11, 9), hex(11, 11)]);
    expect(told).toContain('The party reaches hex 1210');
  });

  test('a later success tells them, corrects their map and trail, and finds the route anew', () => {
    const game = lostForADay((wilds) => pin(wilds, 'Tower', centre(13, 14)));
    expect(game.campaign.known.places).not.toContain('Tower');
    march(game, 0.01, 8);
    const { known, journey, lost } = game.campaign;
    expect([lost, endings(game), hexOf(game.campaign)]).toEqual([null, ['guide'], hex(12, 14)]);
    expect([valueAt(known.hexes, hex(11, 12)), valueAt(known.hexes, hex(14, 10))]).toEqual([2, 0]);
    expect(known.places).toContain('Tower');
    expect(journey.behind[0].line.at(-1).y).toBeCloseTo(centre(12, 14).y);
    expect(journey.ahead.at(-1).end).toEqual(centre(30, 10));
  });

  test('the GM can set them right, and undo that', () => {
    const game = lostForADay();
    const applied = apply(game.whole, { type: 'setRight' });
    expect(hexOf(campaignOf(applied.campaign))).toEqual(hex(12, 14));
    expect(patch(applied.campaign, applied.undo)).toEqual(game.whole);
  });

  test('switching the rule off sets them right', () => {
    const game = lostForADay();
    game.play({
      type: 'setRules',
      changes: { hazards: { ...game.whole.rules.hazards, gettingLost: false } },
    });
    expect([game.campaign.lost, hexOf(game.campaign)]).toEqual([null, hex(12, 14)]);
  });

  test('a new journey keeps them lost, and they are still found where they really are', () => {
    const game = lostForADay();
    game.play({ type: 'startJourney' });
    expect(trueHex(game)).toEqual(hex(12, 14));
    game.play({ type: 'setRight' });
    expect(hexOf(game.campaign)).toEqual(hex(12, 14));
  });

  test('they search the hex that they are really in', () => {
    const game = lostForADay((wilds) => pin(wilds, 'Cave', centre(12, 14), 10));
    game.play({ type: 'searchArea' });
    expect(texts(game.roll(10))).toContain('The party finds Cave');
  });

  test('they meet a group that is where they really are', () => {
    const game = withRealDice();
    game.play({ type: 'split', who: ['Bo'] });
    game.play({ type: 'moveTo', point: centre(11, 12), groupId: game.whole.groups[1].id }, EAST);
    march(game, 8, 2, RIGHT);
    expect([endings(game), trueHex(game)]).toEqual([['meeting'], hex(11, 12)]);
  });
});

describe('they find out', () => {
  // Turned right, they enter column 11 of row 12 after nine miles.
  function toldAt(prepare: (game: Game) => void) {
    const game = withRealDice();
    prepare(game);
    game.play(EAST, { type: 'travelUntilEvent' });
    game.play({ type: 'answerRolls', typed: [{ index: 0, dice: [2], amount: RIGHT }] });
    expect(game.campaign.journey.ahead.at(-1).end).toEqual(centre(30, 10));
    return [...endings(game), Math.round(milesTravelled(game.campaign)), hexOf(game.campaign)];
  }

  test('at the shore, at impassable land and at the edge of the map, on the near side', () => {
    const stopped = ['barrier', 9, hex(10, 11)];
    expect(toldAt((game) => paintHexes(game, 'sea', [11, 12]))).toEqual(stopped);
    expect(toldAt(({ whole }) => (whole.world.map.hexes.rows = 12))).toEqual(stopped);
    expect(
      toldAt((game) => {
        paintHexes(game, 'mountains', [11, 12]);
        game.whole.library.countries.find(({ id }) => id === 'mountains').impassable = true;
      }),
    ).toEqual(stopped);
  });

  test('on entering a hex with a place that they know, or a way', () => {
    const told = ['landmark', 9, hex(11, 12)];
    expect(
      toldAt((game) => {
        pin(game, 'Tower', centre(11, 12));
        game.campaign.known.places.push('Tower');
      }),
    ).toEqual(told);
    expect(
      toldAt((game) => {
        pin(game, 'West', centre(2, 12));
        pin(game, 'East', centre(13, 12));
        const way = {
          id: 'track',
          name: 'Track',
          fromId: 'West',
          toId: 'East',
          miles: 66,
          countryId: 'open',
        };
        game.whole.world.ways.push(blankWay({ ...way, pace: 1 }));
      }),
    ).toEqual(told);
  });

  test('when the place that they make for is not there, and its plans and the rest of the route stand', () => {
    const game = withRealDice();
    pin(game, 'Inn', centre(12, 10));
    pin(game, 'Port', centre(14, 10));
    game.play({ type: 'goTo', placeId: 'Port', through: [{ placeId: 'Inn' }] });
    game.play({ type: 'planStop', legId: game.campaign.legs[0].id, changes: { nights: 2 } });
    march(game, 4.5, 2, LEFT);
    expect(endings(game)).toEqual(['missed']);
    expect(texts(game.journal).join()).not.toContain('reaches Inn');
    game.play(walk(4));
    expect([whereIs(game), game.campaign.journey.leavesOn]).toEqual(['Inn', 3]);
    expect(game.campaign.journey.ahead).toMatchObject([{ end: { placeId: 'Port' } }]);
  });
});

describe('in rough country', () => {
  /** Bands of forest, swamp and hills with lakes, a road and places, where a guide often fails. */
  function rough(seed: number): Game {
    const game = inTheWilds(seed, seed % 2 ? 'willpower' : 'proficiency');
    const kinds = ['forest', 'swamp', 'hills', 'jungle', 'forest', 'swamp', 'water'];
    for (let col = 0; col < 40; col++)
      for (let row = 0; row < 30; row++)
        if (col !== 10 && col !== 27)
          paintHexes(game, kinds[(col * col + 3 * row * col + (row >> 1)) % 7], [col, row]);
    game.whole.library.countries.forEach((country, at) => (country.footPace = 17 + at));
    for (let at = 0; at < 12; at++)
      pin(game, `Place ${at}`, centre(12 + at, 4 + ((at * 7) % 15)), at % 4 ? null : 12);
    pin(game, 'North', centre(27, 0));
    pin(game, 'Port', centre(27, 16));
    const road = {
      id: 'road',
      name: 'Road',
      fromId: 'North',
      toId: 'Port',
      miles: 84,
      countryId: 'road',
      pace: 40,
    };
    game.whole.world.ways.push(blankWay(road));
    game.play(goTo('Port'));
    return game;
  }
  const SEEDS = [1, 2, 3, 4, 5, 6];

  test('six days give the same campaign and journal however they are sliced', () => {
    const passing = (hours: number) => ({ ...walk(hours), montage: true });
    const told = SEEDS.slice(0, 4).flatMap((seed) => {
      const [once, sliced] = [rough(seed), rough(seed)];
      once.play(passing(144));
      for (let slice = 0; slice < 48; slice++) sliced.play(passing(slice % 2 ? 1.25 : 4.75));
      expect(sliced.whole).toEqual(once.whole);
      expect(sliced.journal).toEqual(once.journal);
      return endings(once);
    });
    expect(new Set(told).size).toBeGreaterThan(1);
  });

  test('their sketch of land beyond the edge of the map does not depend on the slicing', () => {
    const [once, sliced] = [[4.9], [1.1, 2, 1.8]].map((slices) => {
      const game = withRealDice();
      game.whole.world.map.hexes.first.col = 9;
      paintHexes(game, 'forest', [9, 12]);
      game.play({ type: 'goTo', point: centre(15, 20) });
      march(game, slices[0], 2, RIGHT);
      game.play(...slices.slice(1).map(walk));
      return game.campaign.lost;
    });
    expect(once.countryIds).toContain('forest');
    expect(sliced).toEqual(once);
  });

  test('a forecast’s run ends like a montage from the same dice, even begun while lost', () => {
    let begunLost = 0;
    for (const seed of SEEDS) {
      const game = rough(seed);
      game.play({ ...walk(2), montage: true });
      if (game.campaign.lost) begunLost++;
      const start = freeze(structuredClone(startingPoint(campaignOf(game.whole))), true);
      const montage = new Game(wholeOf(start));
      montage.play(MONTAGE);
      const random = resumeDice(start.dice);
      const run = playOut(copyForPlay(start), random, 3660);
      const { world, known } = montage.campaign;
      expect(whereIs(montage)).toBe('Port');
      expect(run.known.hexes).toEqual(known.hexes);
      expect(wholeOf({ ...run, world, known, dice: random.state() })).toEqual(montage.whole);
    }
    expect(begunLost).toBeGreaterThan(0);
  });

  test('the plan assumes that they keep to the route, and the forecast does not', () => {
    const game = rough(1);
    const { arrivesAt, reached } = planJourney(game.campaign);
    expect(reached).toHaveLength(game.campaign.legs.length);
    expect(forecast(game.whole, { runs: 20, seed: 1 }).arrival.late).toBeGreaterThan(
      Math.ceil(arrivesAt / 86_400),
    );
    game.whole.rules.hazards.gettingLost = false;
    game.play(MONTAGE);
    expect(game.campaign.clock).toBe(arrivesAt);
  });
});

describe('when the map is changed under a lost group', () => {
  /** Twelve miles north-east of home, though they believe that they have gone east. */
  function astray(): Game {
    const game = withRealDice();
    paintHexes(game, 'swamp', [11, 7]);
    game.play(EAST);
    march(game, 4, 1, LEFT);
    expect(trueHex(game)).toEqual(hex(11, 8));
    return game;
  }

  test('hexes of another shape set it right, in the hex that it was really in', () => {
    const game = astray();
    game.play({ type: 'reshapeHexes', grid: regularGrid({ shape: 'flat', offset: 'odd' }, 6) });
    expect([game.campaign.lost, hexOf(game.campaign)]).toEqual([null, hex(11, 8)]);
  });

  test('the hex that it is really in cannot be taken off the map', () => {
    const refusal = astray().refusalOf({ type: 'paintHexes', hexes: [hex(11, 8)], countryId: null });
    expect(refusal.message).toContain('would be left off the map');
  });

  test('finer hexes leave it lost, with one of them underfoot', () => {
    const game = astray();
    game.play({ type: 'layHexes', miles: 2.5 });
    const { grid } = game.campaign.world.map;
    expect(game.campaign.lost.underfoot).toEqual(centreOf(grid, hexAt(grid, centre(11, 8))));
  });

  test('nothing that it saw of one land is known of the next', () => {
    const game = astray();
    const { map } = game.campaign.world;
    game.play({ type: 'addRegion', places: [], ways: [], map, start: { point: centre(30, 25) } });
    const known = [];
    forEachValue(game.campaign.known.hexes, (col, row) => known.push(hex(col, row)));
    expect(new Set(known)).toEqual(new Set(hexesAround(map.grid, hex(30, 25), 1)));
  });

  test('its sketch keeps a country that has since been painted out', () => {
    const game = astray();
    const swamps = () => {
      const { hexes } = asBelieved(game.campaign).world.map;
      return [...everyHex(hexes)].filter((one) => countryIdAt(hexes, one) === 'swamp');
    };
    game.play({ type: 'paintHexes', hexes: [hex(11, 7)], countryId: 'open' });
    expect(swamps()).toHaveLength(1);
  });
});
