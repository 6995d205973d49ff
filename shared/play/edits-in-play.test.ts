import { describe, expect, test } from 'vitest';
import { dayOf, formatTime, timeOn } from '../core';
import { afflictionName } from '../rules/ailments';
import { sneakTest } from '../rules/perception';
import { blankAnimal, daysOfSupplies } from '../rules/supplies';
import { FEVER, firstSample, Game, newGame, VENOM, walker } from '../testing';
import { causesOf, FAIL, fallIll, nights, onTheRoad, until, waitingFor } from '../testing/ailing';
import { stop } from '../testing/route';
import { COACH, DAY_ON, pairOn } from '../testing/travelling';
import { milesTravelled } from '../world';

const pass = (hours) => ({ type: 'advance', hours, activity: 'travel', montage: true });
const changeRule = (game, key, changes) =>
  game.play({ type: 'setRules', changes: { [key]: { ...game.campaign.rules[key], ...changes } } });

describe('a daily event whose hour is moved', () => {
  const timesOf = (game, kind) =>
    game.journal.filter((entry) => entry.kind === kind).map(({ at }) => `${dayOf(at)} ${formatTime(at)}`);

  test.each([
    ['later, just after it', 10, 19, ['1 18:00', '2 19:00']],
    ['later, before it', 9, 19, ['1 19:00', '2 19:00']],
    ['to an hour that has gone by', 9, 16, ['1 17:00', '2 16:00']],
    ['earlier, after it', 11, 17, ['1 18:00', '2 17:00']],
  ])('the meal, %s', (_, hours, meal, times) => {
    const game = pairOn({ miles: 500 });
    game.play(pass(hours));
    changeRule(game, 'day', { meal });
    game.play(pass(38 - hours));
    expect(timesOf(game, 'supplies')).toEqual(times);
    expect(game.campaign.supplies.rations).toBe(96);
  });

  test.each([
    [22, [7], ['2 06:00', '3 07:00']],
    [21, [4], ['2 05:00', '3 04:00']],
    [21, [4, 7], ['2 07:00', '3 07:00']],
    [22, [5, 7], ['2 06:00', '3 07:00']],
  ])('dawn, after %i hours, to %j', (hours, dawns, times) => {
    const game = pairOn({ miles: 500 });
    game.play({ type: 'shelve', diseases: [{ ...FEVER, dc: 30 }] });
    fallIll(game, 'fever', 'Ann');
    game.play(pass(hours));
    for (const dawn of dawns) changeRule(game, 'day', { dawn });
    game.play(pass(48 - hours));
    expect(timesOf(game, 'save')).toEqual(times);
  });

  test('a long rest ends at the dawn that is still to come', () => {
    const game = pairOn({ miles: 500 });
    game.play({ type: 'longRest' });
    changeRule(game, 'day', { dawn: 7 });
    game.play({ type: 'longRest' });
    expect(game.campaign.clock).toBe(timeOn(3, 7));
  });
});

describe('while "Who eats?" waits', () => {
  function short() {
    const game = pairOn({ miles: 25, to: stop('Farm') }, { miles: 500 });
    game.play({ type: 'setSupplies', changes: { rations: 1, purse: 100 } }, DAY_ON);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'shortage' }]);
    return game;
  }
  const outcome = ({ campaign: { prompts, supplies, journey, party } }) => ({
    prompts: prompts.length,
    rations: supplies.rations,
    camp: [journey.camps[0].rations, journey.camps[0].short.food],
    hungry: party.filter(({ daysWithout }) => daysWithout.food > 0).length,
  });

  test('buying enough serves the meal, and the camp was not short', () => {
    const game = short();
    game.play({ type: 'trade', buy: { ration: 29 } });
    expect(outcome(game)).toEqual({ prompts: 0, rations: 28, camp: [28, 0], hungry: 0 });
  });

  test('so does having the place feed them, or one eater fewer', () => {
    const [fed, fewer] = [short(), short()];
    fed.play({ type: 'editPlace', id: 'place1', changes: { feeds: true } });
    fewer.play({ type: 'removeCharacter', id: 'Bo' });
    expect(outcome(fed)).toEqual({ prompts: 0, rations: 1, camp: [1, 0], hungry: 0 });
    expect(outcome(fewer)).toEqual({ prompts: 0, rations: 0, camp: [0, 0], hungry: 0 });
  });

  test('switching hunger off leaves nothing to ask', () => {
    const game = short();
    changeRule(game, 'hazards', { hunger: false });
    expect(outcome(game)).toMatchObject({ prompts: 0, hungry: 0 });
  });

  test('the camp records what was really eaten', () => {
    const game = short();
    game.play({ type: 'answerShortage', served: [] });
    expect(outcome(game)).toEqual({ prompts: 0, rations: 1, camp: [1, 2], hungry: 2 });
  });
});

test('the GM’s weather takes the place of a roll that waits for it', () => {
  const game = new Game(firstSample(1));
  game.campaign.dueRolls.push({ kind: 'weather', climateId: 'temperate' });
  game.campaign.rules.gmRollsOwnDice = true;
  game.play({ type: 'setWeather', weather: { name: 'Frogs', pace: 100, temperature: 'mild' } });
  expect(waitingFor(game)).toEqual([]);
});

test('a fare is not asked of a party that has since decided to stay', () => {
  const game = pairOn({ transport: COACH });
  game.play(DAY_ON, { type: 'stay', days: 1 });
  expect(game.campaign.prompts).toEqual([]);
});

describe('a ruling on days without', () => {
  const rule = (food, water = 0) => ({
    type: 'editCharacter',
    id: 'Ash',
    changes: { daysWithout: { food, water } },
  });

  test('brings the exhaustion of those days, once', () => {
    const game = onTheRoad('proficiency');
    game.play({ type: 'setSupplies', changes: { rations: 0 } }, rule(3));
    expect(causesOf(game)).toEqual(['hunger']);
    game.play(DAY_ON, rule(4, 2));
    expect(causesOf(game)).toEqual(['hunger', 'thirst', 'thirst']);
  });

  test('takes it back with the days, and counts every period under the house rule', () => {
    const game = onTheRoad('proficiency');
    changeRule(game, 'repeats', { food: true });
    game.play(rule(7));
    expect(causesOf(game)).toHaveLength(3);
    game.play(rule(1));
    expect(causesOf(game)).toEqual([]);
  });
});

test('switching hazards off takes everyone out of them', () => {
  const game = onTheRoad('proficiency', { daysWithout: { food: 1, water: 1 } });
  const plunge = { type: 'setWetness', who: ['Ash'], wetness: 'immersed' };
  game.play({ type: 'setScene', changes: { temperature: 'cold' } }, plunge);
  game.roll(FAIL);
  changeRule(game, 'hazards', { cold: false, hunger: false });
  expect(game.who('Ash')).toMatchObject({
    cold: { wetness: 'dry', chilled: false },
    daysWithout: { food: 0, water: 1 },
  });
  expect(game.campaign.scene.temperature).toBeNull();
  expect(game.refusalOf(plunge).message).toContain('switched off');
});

describe('renaming and removing', () => {
  const pair = () => newGame({ party: [walker('Ash'), walker('Bo')] });
  const shown = (game) => game.who('Ash').afflictions.map((one) => afflictionName(game.campaign, one));
  const rename = (id, name) => ({ type: 'editCharacter', id, changes: { name } });

  test('a poison', () => {
    const game = pair();
    game.play(
      { type: 'shelve', poisons: [VENOM] },
      { type: 'exposeToPoison', who: ['Ash'], poisonId: 'venom' },
    );
    game.play({ type: 'shelve', poisons: [{ ...VENOM, name: 'Bane' }] });
    expect(shown(game)).toEqual(['Poisoned (Bane)']);
    game.play({ type: 'unshelve', shelf: 'poisons', id: 'venom' });
    expect(shown(game)).toEqual(['Poisoned']);
  });

  test('a charmer', () => {
    const game = pair();
    game.play(
      { type: 'addCondition', who: ['Ash'], conditionId: 'charmed', charmer: 'Bo' },
      rename('Bo', 'Hag'),
    );
    expect(shown(game)).toEqual(['Charmed by Hag']);
    game.play({ type: 'removeCharacter', id: 'Bo' });
    expect(shown(game)).toEqual(['Charmed']);
  });

  test('a skill that other rules call for', () => {
    const game = pair();
    const skills = game.campaign.rules.skills.map((one) =>
      one.id === 'stealth' ? { ...one, name: 'Sneak' } : one,
    );
    game.play(
      { type: 'setRules', changes: { skills } },
      { type: 'check', purpose: { kind: 'sneak' }, tests: [sneakTest(game.campaign, 'Ash')] },
    );
    expect(game.play({ type: 'interlude' })).toMatchObject([{ text: 'Ash’s Sneak check no longer holds' }]);
  });

  test('a skill takes its bonuses and its last check with it', () => {
    const bonuses = ['riding', 'checks'].map((appliesTo) => ({ name: 'Luck', value: 1, appliesTo }));
    const game = newGame({ party: [walker('Ash', { bonuses })] });
    const tests = [{ who: 'Ash', subject: { kind: 'skill', id: 'riding' }, dc: 10 }];
    const skills = game.campaign.rules.skills.filter(({ id }) => id !== 'riding');
    game.play(
      { type: 'check', purpose: { kind: 'check' }, tests },
      { type: 'setRules', changes: { skills } },
    );
    expect(game.who('Ash').bonuses).toMatchObject([{ appliesTo: 'checks' }]);
    expect(game.campaign.scene.lastCheck).toBeNull();
  });

  test('the dead keep no disease or condition in the library', () => {
    const game = onTheRoad('proficiency');
    fallIll(game);
    nights(game, FAIL);
    until(game, 9);
    game.play(
      { type: 'shelve', conditions: [{ id: 'hexed', name: 'Hexed', description: '', effects: [] }] },
      { type: 'addCondition', who: ['Ash'], conditionId: 'hexed' },
      { type: 'kill', who: 'Ash' },
      { type: 'unshelve', shelf: 'diseases', id: 'fever' },
      { type: 'unshelve', shelf: 'conditions', id: 'hexed' },
    );
    expect(game.who('Ash')).toMatchObject({
      illnesses: [],
      afflictions: [],
      exhaustion: [{ cause: 'ordinary' }],
    });
  });

  test('someone renamed while dead leaves no grave on the route when revived', () => {
    const game = pair();
    game.play({ type: 'kill', who: 'Bo' }, rename('Bo', 'Boris'), { type: 'revive', who: 'Bo' });
    expect(game.campaign.journey.marks).toEqual([]);
  });

  test('namesakes keep their own graves', () => {
    const game = pair();
    game.play(rename('Bo', 'Ash'), { type: 'kill', who: 'Ash' }, { type: 'kill', who: 'Bo' });
    game.play(rename('Bo', 'Boris'), { type: 'revive', who: 'Ash' });
    expect(game.campaign.journey.marks).toMatchObject([{ kind: 'death', text: 'Boris' }]);
  });

  test.each([false, true])('someone spared regains what was lost last (after dying: %s)', (dies) => {
    const game = pair();
    const lose = (cause, points) => ({ type: 'setEnduranceLost', who: 'Ash', cause, points }) as const;
    const rest = game.who('Ash').sheet.scores.endurance - 2;
    game.play(lose('hunger', 2), lose('cold', rest), { type: 'answerDeath', dies });
    if (dies) game.play({ type: 'revive', who: 'Ash' });
    expect(game.who('Ash').enduranceLost).toMatchObject({ hunger: 2, cold: rest - 1 });
  });

  test('a climate stays while a country has it', () => {
    const game = new Game(firstSample(1));
    const { name, climateId } = game.campaign.library.countries[0];
    expect(game.refusalOf({ type: 'unshelve', shelf: 'climates', id: climateId }).message).toContain(name);
  });
});

test.each([
  [{ setOut: 10 }, 4],
  [{ setOut: 14, halt: 18 }, 4],
  [{ halt: 18 }, 4],
  [{ halt: 18 }, 9],
])('a day’s march stays 30 miles when its hours become %o, %i hours after setting out', (hours, after) => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200, terrain: 'road' }] });
  game.play({ type: 'advance', hours: after, activity: 'travel' });
  game.play({ type: 'setRules', changes: { day: { ...game.campaign.rules.day, ...hours } } });
  game.play({ type: 'advance', hours: 15 - after, activity: 'travel' });
  expect(milesTravelled(game.campaign)).toBeCloseTo(30, 2);
});

test('the days of food count the animals on a barren leg', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200, barren: true }], rations: 9 });
  game.campaign.supplies.animals = [blankAnimal('a', 'mule'), blankAnimal('b', 'mule')];
  game.play({ type: 'advance', hours: 1, activity: 'travel' });
  expect(daysOfSupplies(game.campaign).food).toBe(3);
});
