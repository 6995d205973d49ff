import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { DAY, dayOf, mustFind, resumeDice, timeOn } from '../../core';
import type { Disease, OutbreakStage } from '../../model';
import { USUAL_OUTBREAK } from '../../rules/outbreaks';
import { routesThrough } from '../../rules/routes';
import { FEVER, type Game } from '../../testing';
import { goTo, pairAmong } from '../../testing/crossroads';
import { tableOf } from '../../testing/tables';
import { DAY_ON } from '../../testing/travelling';
import { campaignOf } from '../../world';
import { diseaseOdds } from '../patients';
import { copyForPlay } from './copy';
import { added, marginOf } from './counts';
import { diseasesToCourt } from './diseases-ahead';
import { Forecaster } from './forecast';
import { leftOut } from './left-out';
import { HORIZON_DAYS, planOf } from './plan';
import { firstChoices, plansFor } from './plans';
import { playOut, startingPoint } from './play-out';
import { searchForRemedy } from './remedy';
import { spreadPlayer, townOddsOf } from './spread-odds';
import { summarise } from './summarise';
import { chanceOfDeath, type Forecast } from './summary';
import { answersAtTheGate, playOpening, type Venture } from './venture';

const RUNS = 1000;
const forecastOf = (campaign: Venture, runs = RUNS): Forecast =>
  summarise(campaign, new Forecaster(campaign, 1, true).play(0, runs));
const expectNear = (seen: number, exact: number, runs = RUNS): void =>
  expect(Math.abs(seen - exact)).toBeLessThan(1.5 * marginOf(exact, runs));

/** Ann and Bo, who fail 14 saves of 20 against the fever, and go into any town. Every place but Home is a town with an inn. */
function amongTowns(links: Parameters<typeof pairAmong>, fever: Partial<Disease> = {}): Game {
  const game = pairAmong(...links);
  for (const place of game.whole.world.places.slice(1)) Object.assign(place, { kind: 'town', feeds: true });
  game.whole.library.diseases = [{ ...FEVER, ...fever }];
  game.campaign.protocols.keepApart = false;
  return game;
}
const strike = (placeId: string, stage: OutbreakStage = 'raging') =>
  ({ type: 'startOutbreak', placeId, diseaseId: 'fever', stage }) as const;
/** They pass the mill at noon on the first day. */
const BY_THE_MILL: Parameters<typeof pairAmong> = [
  ['home', 'mill', 12],
  ['mill', 'port', 200],
];
const STAYS_PUT = { outbreak: { ...USUAL_OUTBREAK, carriedOneIn: 0 } };
const SURE = { ...STAYS_PUT.outbreak, raging: { days: 60, exposure: 100 } };
const eitherOfTwo = (each: number): number => 1 - (1 - each) ** 2;

describe('each town’s chance of being reached', () => {
  const chain = () =>
    amongTowns([
      ['home', 'a', 9000],
      ['a', 'b', 24],
      ['b', 'c', 48],
    ]);
  const oddsOf = ({ campaign }: Game, runs = 4000) =>
    Object.fromEntries(townOddsOf(spreadPlayer(campaign)(0, runs)).map((town) => [town.placeId, town]));
  const within = (dawns: number): number => 1 - 0.95 ** Math.max(0, dawns);

  test('agrees with the exact odds along a chain', () => {
    const game = chain();
    game.play(strike('a'));
    const { a, b, c } = oddsOf(game);
    // It rages for 14 dawns and needs a day to reach b. There it brews for 7, and then needs 2 to reach c by the 30th.
    let reachesC = 0;
    for (let dawn = 1; dawn <= 14; dawn++)
      reachesC += 0.95 ** (dawn - 1) * 0.05 * within(30 - 2 - 7 - (dawn + 1));
    expectNear(b.week, within(6), 4000);
    expectNear(b.month, within(14), 4000);
    expectNear(c.month, reachesC, 4000);
    expect([a, c.week]).toEqual([undefined, 0]);
  });

  test('counts a plot that starts one, and a stage that then closes the way', () => {
    const game = chain();
    const { type: _, ...outbreak } = strike('a');
    game.whole.reminders = [
      { id: 'start', text: 'Rats', at: timeOn(3, 12), effects: [{ kind: 'outbreak', ...outbreak }] },
      { id: 'close', text: 'Guards', at: timeOn(7, 12), effects: [{ kind: 'closeWay', wayId: 'a-b' }] },
    ];
    const { a, b } = oddsOf(game);
    expect(a).toMatchObject({ week: 1, month: 1 });
    expectNear(b.month, within(4), 4000);
  });

  test('is the same however its runs are shared out, and leaves the campaign alone', () => {
    const game = chain();
    game.play(strike('a'));
    const play = spreadPlayer(campaignOf(freeze(game.whole, true)));
    expect(townOddsOf(added(play(30, 70), play(0, 30)))).toEqual(townOddsOf(play(0, 100)));
  });
});

describe('a journey’s forecast', () => {
  test('counts a day’s exposure for passing through, and none for keeping apart', () => {
    const game = amongTowns(BY_THE_MILL, STAYS_PUT);
    game.play(goTo('port'), strike('mill'));
    expectNear(forecastOf(game.campaign).anyIllness, eitherOfTwo(0.3 * 0.7));
    game.play({ type: 'setProtocols', changes: { keepApart: true } });
    expect(forecastOf(game.campaign, 100).anyIllness).toBe(0);
  });

  test('counts an outbreak that reaches the route while they walk', () => {
    const figures = { ...USUAL_OUTBREAK, brewing: { days: 30, exposure: 100 } };
    const game = amongTowns(
      [
        ['home', 'port', 12 + 10 * 24],
        ['fen', 'port', 24],
      ],
      { outbreak: figures, resistible: false },
    );
    game.play(goTo('port'), strike('fen'));
    // Ten dawns pass, and a carrier who sets out at the last is too late.
    expectNear(forecastOf(game.campaign).anyIllness, 1 - 0.95 ** 9);
  });

  test('follows a disease that is caught at the last gate to its end, and says what it leaves out', () => {
    const game = amongTowns([['home', 'port', 12]], {
      outbreak: SURE,
      resistible: false,
      dc: 17,
      incubation: '2',
    });
    game.play(goTo('port'), strike('port'));
    const seen = forecastOf(game.campaign);
    expect([seen.anyDeath, seen.allArrive]).toEqual([0, 1]);
    expectNear(seen.laterDeath, eitherOfTwo(diseaseOdds({ fortitude: 0, dc: 17, bedRest: true }).death));
    expect(leftOut(game.campaign)).toContain('The risk of Fever for as long as they stay in port.');
  });

  test('plans for no inn where they will keep apart, unless it will be over by then', () => {
    const eaten = (stage: OutbreakStage, miles: number) => {
      const game = amongTowns([['home', 'mill', miles], BY_THE_MILL[1]]);
      game.campaign.protocols.keepApart = true;
      game.play(goTo('port'));
      game.play({ type: 'planStop', legId: game.campaign.legs[0].id, changes: { nights: 3 } });
      const before = planOf(game.campaign).needed.food;
      game.play(strike('mill', stage));
      return planOf(game.campaign).needed.food - before;
    };
    expect([eaten('raging', 12), eaten('brewing', 12), eaten('waning', 12 + 20 * 24)]).toEqual([6, 0, 0]);
  });
});

describe('what would make it safe', () => {
  function adviceFor({ campaign }: Game) {
    const search = searchForRemedy(campaign);
    let step = search.next();
    while (!step.done) step = search.next(step.value.campaigns.map((each) => forecastOf(each, 100)));
    return step.value?.best;
  }
  const DEADLY = { dc: 19, outbreak: { ...SURE, brewing: SURE.raging } };

  test('is to keep apart from an outbreak that shows', () => {
    const game = amongTowns(BY_THE_MILL, DEADLY);
    game.play(goTo('port'), strike('mill'));
    expect(adviceFor(game)).toMatchObject({ name: 'Keep apart from stricken towns', needsSeller: false });
  });

  test('is a way round one that brews unseen, though that way is too slow to be offered otherwise', () => {
    const game = amongTowns([BY_THE_MILL[0], ['mill', 'port', 12], ['home', 'port', 120]], DEADLY);
    expect(routesThrough(game.campaign, [{ placeId: 'port' }])).toHaveLength(1);
    game.play(goTo('port'), strike('mill', 'brewing'));
    expect(adviceFor(game)?.name).toBe('Go by home-port');
  });
});

describe('at the gate', () => {
  test.each(['port', 'mill'])('each answer has its odds, for a party bound for the %s', (goal) => {
    const game = amongTowns(BY_THE_MILL, STAYS_PUT);
    game.play(goTo(goal), strike('mill'), DAY_ON);
    const [goIn, apart] = answersAtTheGate(game.campaign).map((venture) => forecastOf(venture));
    expectNear(goIn.anyIllness, eitherOfTwo(0.3 * 0.7));
    expect(chanceOfDeath(goIn)).toBeGreaterThan(0);
    expect([apart.anyIllness, chanceOfDeath(apart)]).toEqual([0, 0]);
  });

  test('keeping apart loses the food that they meant to buy', () => {
    const game = amongTowns(BY_THE_MILL, STAYS_PUT);
    game.play(goTo('port'), strike('mill'), { type: 'setSupplies', changes: { rations: 6, purse: 500 } });
    game.play({ type: 'planStop', legId: game.campaign.legs[0].id, changes: { rationsToBuy: 100 } }, DAY_ON);
    const hungry = answersAtTheGate(game.campaign).map(
      (venture) => forecastOf(venture, 50).runsOut.food.chance,
    );
    expect(hungry).toEqual([0, 1]);
  });
});

describe('catching it on purpose first', () => {
  function beforeThePlague(fever: Partial<Disease> = {}): Game {
    const game = amongTowns(BY_THE_MILL, {
      outbreak: SURE,
      immunity: 'full',
      incubation: '1d6',
      dc: 18,
      ...fever,
    });
    game.play(goTo('port'), strike('mill'));
    return game;
  }
  const planTo = ({ campaign }: Game) =>
    plansFor(campaign, firstChoices(campaign)).find(({ id }) => id === 'catch');

  test('has the risk of a course in bed with medicine, and takes its days', () => {
    const game = beforeThePlague();
    game.play(
      { type: 'setSupplies', changes: { medicine: 100 } },
      { type: 'setProtocols', changes: { giveMedicine: false } },
    );
    const [plan, pushingOn] = [forecastOf(planTo(game).campaign), forecastOf(game.campaign)];
    expectNear(chanceOfDeath(plan), eitherOfTwo(diseaseOdds({ fortitude: 2, dc: 18, bedRest: true }).death));
    expect(chanceOfDeath(plan)).toBeLessThan(chanceOfDeath(pushingOn) / 2);
    // A day of incubation and two saves, at the very least.
    expect(plan.arrival.days[0].day).toBeGreaterThanOrEqual(dayOf(planOf(game.campaign).arrivesAt) + 3);
  });

  test('once adopted, its days and meals are in the plan, as they are played when no save fails', () => {
    const game = beforeThePlague({ dc: 1, incubation: '3' });
    const before = planOf(game.campaign);
    game.play({ type: 'adopt', choice: { kind: 'catch', diseaseId: 'fever', doses: 0 } });
    const after = planOf(game.campaign);
    // It shows on day 4, and the saves are at the next two dawns.
    expect(dayOf(after.arrivesAt) - dayOf(before.arrivesAt)).toBe(5);
    expect(after.needed.food - before.needed.food).toBe(2 * 5);
    expect(forecastOf(game.campaign, 20).arrival.early).toBe(dayOf(after.arrivesAt));
  });

  test('buys no medicine with the coins that the inn will need', () => {
    const game = beforeThePlague({ incubation: '2', medicineBonus: 2 });
    const { inn, medicine } = Object.assign(game.whole.rules.prices, { inn: 2 });
    Object.assign(game.whole.world.places[0], { kind: 'town', feeds: true, shelters: true });
    // Two stay for two days of incubation and three of illness.
    const keep = 2 * 5 * inn;
    const withPurse = (purse: number) => {
      game.play({ type: 'setSupplies', changes: { purse, medicine: 0 } });
      return planTo(game);
    };
    expect(withPurse(keep + medicine)).toMatchObject({
      choice: { doses: 1 },
      note: expect.stringContaining(`The wait costs about ${keep} coins`),
    });
    expect(withPurse(keep + medicine - 1).choice.doses).toBe(0);
  });

  test('owes nothing to the campaign’s next roll', () => {
    const [one, other] = [beforeThePlague(), beforeThePlague()];
    other.whole.dice = { ...other.whole.dice, s0: 0.01, s1: 0.99 };
    expect(forecastOf(planTo(one).campaign, 50)).toEqual(forecastOf(planTo(other).campaign, 50));
  });

  test('is a run that ends as adopting it and playing a montage does', () => {
    const game = beforeThePlague({ contagious: true });
    const [{ campaign, choice }, random] = [planTo(game), resumeDice(game.whole.dice)];
    const run = copyForPlay(freeze(structuredClone(startingPoint(campaign)), true));
    playOpening(run, campaign.opening, random);
    playOut(run, random, HORIZON_DAYS);
    game.play({ type: 'adopt', choice }, { type: 'montage', settlesFights: true });
    const { party, clock, outbreaks, dice } = game.campaign;
    expect({ party, clock, outbreaks, dice }).toMatchObject({
      party: run.party.map(({ death, survived, curedAt }) => ({ death, survived, curedAt })),
      clock: run.clock,
      outbreaks: run.outbreaks,
      dice: random.state(),
    });
  });

  test('holds the party where it is through the incubation, until the GM stops waiting', () => {
    const game = beforeThePlague({ incubation: '9' });
    game.play({ type: 'adopt', choice: planTo(game).choice }, { type: 'montage', days: 2 });
    expect([game.campaign.journey.going, planTo(game)]).toEqual(['waiting', undefined]);
    const from = game.campaign.clock;
    game.play({ type: 'stopWaitingForCure' }, { type: 'montage', toEndOfLeg: game.campaign.legs[0].id });
    expect(game.campaign.clock - from).toBeLessThan(DAY);
  });

  test('is not offered for a disease that gives no protection, or that is nowhere', () => {
    expect(planTo(beforeThePlague({ immunity: 'none' }))).toBeUndefined();
    const game = beforeThePlague();
    game.play({ type: 'endEpidemic', diseaseId: 'fever' });
    expect(planTo(game)).toBeUndefined();
  });

  test('is first offered for an outbreak, and then for the likeliest disease on the tables', () => {
    const game = beforeThePlague();
    const exposing = (id: string) => ({ exposure: { to: 'disease', id, who: 'all' } }) as const;
    const { library, world } = game.whole;
    library.diseases.unshift(...['absent', 'rare', 'common'].map((id) => ({ ...FEVER, id })));
    library.tables = [
      tableOf('Fen', 'd6', [1, 1, 'Bite', exposing('rare')], [2, 6, 'Fog', exposing('common')]),
    ];
    game.play({ type: 'editWay', id: world.ways[1].id, changes: { checksPerDay: 1, dayTableId: 'Fen' } });
    expect(diseasesToCourt(game.campaign).map(({ id }) => id)).toEqual(['fever', 'common', 'rare']);
  });

  test('warns of what a contagious one may do to the town', () => {
    const game = beforeThePlague({ contagious: true });
    mustFind(game.whole.world.places, 'home', 'place').kind = 'town';
    expect(planTo(game).note).toBe('It may start an outbreak in Home');
  });
});
