import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../core';
import { RULESET_IDS } from '../model/sheet';
import { USUAL_OUTBREAK } from '../rules/outbreaks';
import { notices, sneakTest } from '../rules/perception';
import { blankTransport, forageTest } from '../rules/travel';
import { realGame } from '../testing/defaults';
import { addFoe, rolled, save, standing } from '../testing/rolls';
import { giveAnimals } from '../testing/travelling';
import { milesTravelled } from '../world';

// Each rule has its own tests, on a bare campaign. These see that none is undone by the defaults around it.

const [PAIR, SIX] = [
  ['Ann', 'Bo'],
  ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'],
];
const ROAD = { terrain: 'road', miles: 900 };
const DESERT = { terrain: 'desert', miles: 616 };
const SHIP = { terrain: 'sea', miles: 132, transport: { ...blankTransport('sea'), fare: 30 } };
const pass = (hours, activity = 'travel') => ({ type: 'advance', hours, activity, montage: true });
const stock = (changes) => ({ type: 'setSupplies', changes });
const events = (game, type) => game.journal.filter(({ event }) => event.type === type);
const savesAgainst = (game, stake) => events(game, 'save').filter(({ event }) => event.stake === stake);
const miles = (game) => milesTravelled(game.campaign);

describe.each(RULESET_IDS)('with every default, under %s', (ruleset) => {
  function atInn(names, purse) {
    const game = realGame(ruleset, names);
    Object.assign(game.whole.world.places[0], { feeds: true, shelters: true });
    game.play(stock({ purse }));
    return game;
  }

  test('an inn heals half of full health a night, at 2 coins a head', () => {
    const game = atInn(PAIR, 400);
    game.who('Ann').health = 1;
    game.play(pass(24, 'rest'));
    expect(game.who('Ann').health).toBe(6);
    game.play(pass(89 * 24, 'rest'), { type: 'trade', buy: { mule: 1 } });
    expect([game.who('Ann').health, game.campaign.supplies.purse]).toEqual([10, 400 - 360 - 20]);
    expect(game.refusalOf({ type: 'trade', buy: { ration: 21 } })).toBeDefined();
  });

  test('riders who cannot pay the fare wait on the shore', () => {
    const game = realGame(ruleset, PAIR, SHIP);
    giveAnimals(game, 'horse', 'horse');
    game.play(stock({ purse: 29 }), pass(48));
    expect(miles(game)).toBe(0);
  });

  test.each(['asleep', 'paralysed', 'down'])('a party that is all %s stays where it is', (conditionId) => {
    const game = realGame(ruleset, PAIR, ROAD);
    game.play(
      conditionId === 'down'
        ? { type: 'damage', who: PAIR, amount: '10' }
        : { type: 'addCondition', who: PAIR, conditionId },
      pass(8),
    );
    expect(miles(game)).toBe(0);
  });

  test.each([
    [10, 30],
    [30, 15],
    [100_000, 0],
  ])('two take %i rations %i miles in a day', (rations, expected) => {
    const game = realGame(ruleset, PAIR, ROAD);
    game.play(stock({ rations }), pass(8));
    expect(miles(game)).toBe(expected);
  });

  test('a 14-hour march calls for saves from DC 11 up', () => {
    const game = realGame(ruleset, ['Ann'], ROAD);
    game.play({ type: 'setMarch', hours: 14 }, pass(14));
    expect(savesAgainst(game, 'the forced march').map(({ roll }) => roll.dc)).toEqual([
      11, 12, 13, 14, 15, 16,
    ]);
  });

  test('a mule holds exceptional horses to 44 miles of desert, where four dry days kill them all', () => {
    const game = realGame(ruleset, SIX, DESERT);
    giveAnimals(game, ...SIX.map(() => 'exceptional'), 'mule');
    game.play(stock({ waterskins: 0 }), pass(8));
    expect(miles(game)).toBe(44);
    game.play(pass(4 * 24 + 2));
    expect(game.campaign.supplies.animals).toEqual([]);
  });

  test('a search of the desert finds one ration, once a day', () => {
    const game = realGame(ruleset, PAIR, DESERT);
    const search = {
      type: 'check',
      purpose: { kind: 'forage' },
      tests: [{ ...forageTest(game.campaign, 'Ann'), dc: 19, dice: [19] }],
    };
    game.play(pass(8), search);
    expect(game.campaign.supplies.rations).toBe(11);
    expect(game.refusalOf(search).message).toContain('already');
  });

  test('one ration a day does not keep six alive', () => {
    const game = realGame(ruleset, SIX, DESERT);
    game.play(stock({ rations: 0 }), { type: 'setProtocols', changes: { forage: false } });
    for (let day = 0; day < 120 && !game.whole.party.some(({ death }) => death); day++)
      game.play(stock({ rations: 1 }), pass(24, 'rest'));
    expect(game.whole.party.some(({ enduranceLost }) => enduranceLost.hunger > 0)).toBe(true);
    expect(events(game, 'death').length).toBeGreaterThan(0);
  });

  test('nobody is thirsty two hours past a spring', () => {
    const game = realGame(ruleset, PAIR, { ...ROAD, miles: 22.5 }, DESERT);
    game.play(stock({ waterskins: 0 }), pass(10));
    expect(game.whole.party.map(({ daysWithout }) => daysWithout.water)).toEqual([0, 0]);
  });

  test('seven hot days kill nobody', () => {
    const game = realGame(ruleset, SIX, { terrain: 'open', miles: 900, temperature: 'heat' });
    game.play(pass(7 * 24));
    expect(savesAgainst(game, 'the heat').length).toBeGreaterThanOrEqual(6 * 7 * 2);
    expect(events(game, 'death')).toEqual([]);
  });

  test.each([
    [true, 0],
    [false, 5],
  ])('a day camped in a whiteout, with tents %s, calls for %i saves', (has, saves) => {
    const game = realGame(ruleset, ['Ann'], { terrain: 'tundra' });
    if (!has) game.play({ type: 'setCampGear', use: 'tents', has });
    game.who('Ann').sheet.scores.endurance = 20;
    game.play({ type: 'setWeather', weather: { name: 'Whiteout', pace: 0, temperature: 'cold' } }, pass(21));
    expect(savesAgainst(game, 'the cold').map(({ roll }) => roll.mode ?? 'plain')).toEqual(
      Array(saves).fill('plain'),
    );
  });

  test('a ship sails on under sleepers, gives bed rest, and takes one fare', () => {
    const game = realGame(ruleset, PAIR, SHIP);
    game.who('Ann').health = 1;
    game.play(pass(4), pass(4, 'wait'), pass(14, 'rest'));
    expect(miles(game)).toBeCloseTo((30 * 22) / 24, 1);
    game.play({ type: 'turnBack' }, pass(1));
    expect([game.who('Ann').health, game.campaign.supplies.purse]).toEqual([6, 10]);
  });

  test('a patrolled road leaves riders their pace and their own food', () => {
    const game = realGame(ruleset, PAIR, { ...ROAD, patrolled: true });
    giveAnimals(game, 'horse', 'horse');
    game.play(pass(21));
    expect([miles(game), game.campaign.supplies.rations, events(game, 'tableRoll')]).toEqual([60, 8, []]);
  });

  test('a night of fighting heals nothing', () => {
    const game = atInn(PAIR, 40);
    game.who('Ann').health = 1;
    game.play(
      pass(14, 'rest'),
      { type: 'startFight' },
      pass(0.75, 'wait'),
      pass(0.75, 'wait'),
      { type: 'endFight' },
      pass(8, 'rest'),
    );
    expect(game.who('Ann').health).toBe(1);
  });

  test.each([
    ['in camp', ROAD],
    ['aboard', SHIP],
  ])('at midnight %s only the watch notices a sneak', (_, leg) => {
    const game = realGame(ruleset, PAIR, leg);
    game.play({ type: 'setProtocols', changes: { watchOrder: ['Bo', 'Ann'] } }, pass(16));
    rolled(game, sneakTest(game.campaign, addFoe(game, 'Thief')), [2], { kind: 'sneak' });
    const [thief] = game.campaign.scene.foes;
    expect(PAIR.filter((name) => notices(game.campaign, game.who(name), thief))).toEqual(['Bo']);
  });

  test('night checks fall at many hours', () => {
    const game = realGame(ruleset, SIX, { terrain: 'forest', miles: 900 });
    game.play(pass(20 * 24));
    const hours = events(game, 'tableRoll').map(({ at }) => (at % DAY) / HOUR);
    expect(new Set(hours.filter((hour) => hour < 6 || hour >= 18)).size).toBeGreaterThan(5);
  });

  test('camp flux goes round six people once at most', () => {
    const game = atInn(SIX, 720);
    // A town that has caught it from them may give it back.
    const changes = { outbreak: { ...USUAL_OUTBREAK, startedOneIn: 0 } };
    game.play(
      { type: 'editRecord', shelf: 'diseases', id: 'camp-flux', changes },
      { type: 'exposeToDisease', who: ['Ann'], diseaseId: 'camp-flux', onPurpose: true },
      pass(60 * 24, 'rest'),
    );
    const patients = events(game, 'fallsIll').flatMap(({ who }) => who);
    expect(patients).toEqual([...new Set(patients)]);
    expect(patients).toContain('Ann');
  });

  test('a poison with no duration does not outlast a month', () => {
    const game = atInn(PAIR, 120);
    Object.assign(game.who('Ann'), { rollsOwnDice: true, health: 50, maxHealth: 50 });
    game.play(stock({ medicine: 10 }), { type: 'exposeToPoison', who: ['Ann'], poisonId: 'widows-thimble' });
    game.roll(1);
    expect(game.who('Ann').afflictions).toHaveLength(1);
    game.play(pass(30 * 24, 'rest'));
    expect(game.who('Ann').afflictions).toEqual([]);
  });

  test('a shot is no better in the dark than at dusk, and the paralysed cannot dodge', () => {
    const game = realGame(ruleset, PAIR);
    const shot = {
      who: 'Ann',
      subject: { kind: 'attack', attack: game.who('Ann').attacks[1] },
      targetId: addFoe(game, 'Wolf'),
    };
    for (const light of ['dim', 'darkness']) {
      game.play({ type: 'setScene', changes: { light } });
      expect(standing(game, shot)).toBe('disadvantage');
    }
    game.play({ type: 'addCondition', who: ['Bo'], conditionId: 'paralysed' });
    expect(standing(game, { who: 'Bo', subject: save('reflex') })).toBe('fails');
  });

  test('a scene set to cold ends when they march on', () => {
    const game = realGame(ruleset, PAIR, ROAD);
    game.play({ type: 'setScene', changes: { temperature: 'cold' } }, pass(8));
    expect([game.campaign.scene.temperature, savesAgainst(game, 'the cold')]).toEqual([null, []]);
  });
});
