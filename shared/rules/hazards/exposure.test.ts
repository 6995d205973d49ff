import { describe, expect, test } from 'vitest';
import { formatTime, HOUR } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { waitingRolls } from '../../play';
import { type Game, sheetWith } from '../../testing';
import { causesOf, FAIL, onTheRoad, PASS, until, waitingFor } from '../../testing/ailing';
import { COACH } from '../../testing/travelling';
import { levelOf } from '../ailments';
import { currentEndurance } from '../rulesets';
import { dressed } from '../../testing/gear';

/** Answers every save with `die` and every loss with a 2 until the passage is over. Gives the saves' times. */
function answerAll(game: Game, die: number): string[] {
  const times: string[] = [];
  while (game.campaign.dueRolls.length > 0 || game.campaign.passage) {
    const [what] = waitingFor(game);
    if (what && !what.endsWith('loss')) times.push(formatTime(game.campaign.clock));
    if (what) game.roll(what.endsWith('loss') ? 2 : die);
    else game.play({ type: 'resume' });
  }
  return times;
}

const TENTS = { type: 'setCampGear', use: 'tents', has: true } as const;
const endurance = (game: Game) => currentEndurance(game.who('Ash'));
const wait = (seconds: number) => ({ type: 'advance', hours: seconds / HOUR, activity: 'wait' }) as const;
const wetness = (state: 'immersed' | 'wet' | 'dry') => ({
  type: 'setWetness' as const,
  who: ['Ash'],
  wetness: state,
});

describe.each(RULESET_IDS)('heat under %s', (ruleset) => {
  const inHeat = (ash = {}) => onTheRoad(ruleset, ash, { temperature: 'heat' });

  test('a march calls for a save every four hours, and every failure adds a level', () => {
    const game = inHeat();
    until(game, 16);
    expect(answerAll(game, 11)).toEqual(['12:00', '16:00']);
    expect(causesOf(game)).toEqual(['heat', 'heat']);
  });

  test('at rest it is every eight hours of daylight, and a 12 passes', () => {
    const game = onTheRoad(ruleset);
    game.play(
      { type: 'setScene', changes: { temperature: 'heat' } },
      { type: 'advance', hours: 29, activity: 'rest' },
    );
    // An hour before dusk and seven after dawn make the second eight.
    expect(answerAll(game, 12)).toEqual(['17:00', '13:00']);
    expect(causesOf(game)).toEqual([]);
  });

  /** Ash, with so many levels of heatstroke, in the heat at 09:00. */
  function struck(levels: number, leg = {}) {
    const exhaustion = Array.from({ length: levels }, () => levelOf('heat'));
    return dressed(onTheRoad(ruleset, { exhaustion }, { temperature: 'heat', ...leg }), 'heatGear');
  }
  const levelsAt = (game: Game, ...hours: number[]) =>
    hours.map((hour) => (until(game, hour), causesOf(game).length));

  test('by protocol the party takes three interludes each evening', () => {
    // The long rest takes the fourth.
    expect(levelsAt(struck(5), 18, 19, 21, 5, 8, 19)).toEqual([5, 4, 2, 2, 1, 0]);
  });

  test('without the protocol, an interlude that the GM calls after dusk removes one level', () => {
    const game = struck(3);
    game.play({ type: 'setProtocols', changes: { coolOff: false } });
    expect(levelsAt(game, 21)).toEqual([3]);
    game.play({ type: 'interlude' });
    expect(causesOf(game)).toHaveLength(2);
  });

  test('an interlude in the open heat lifts nothing, tents or no tents, but one under a roof does', () => {
    const game = struck(2);
    game.play({ type: 'setCampGear', use: 'tents', has: true }, { type: 'interlude' });
    expect(causesOf(game)).toHaveLength(2);
    const inn = struck(2, { miles: 1, to: { shelters: true } });
    inn.play({ type: 'interlude' });
    expect(causesOf(inn)).toHaveLength(1);
  });

  test('in a country that is hot by night too, neither the evening nor the long rest lifts a level', () => {
    const game = onTheRoad(ruleset, {}, { temperature: 'heat', hotNights: true });
    until(game, 6);
    expect(answerAll(game, FAIL)).toEqual(['12:00', '16:00']);
    expect(causesOf(game)).toEqual(['heat', 'heat']);
  });

  test('no interlude helps after a day without water', () => {
    const game = struck(2);
    until(game, 18);
    game.play(
      { type: 'editCharacter', id: 'Ash', changes: { daysWithout: { food: 0, water: 1 } } },
      { type: 'interlude' },
    );
    expect(causesOf(game)).toEqual(['heat', 'heat', 'thirst', 'thirst']);
  });

  test('a montage of seven hot days kills nobody', () => {
    const game = inHeat({ rollsOwnDice: false, sheet: sheetWith(ruleset, { scores: { endurance: 1 } }) });
    game.play({ type: 'montage', days: 7 });
    expect(game.who('Ash')).toMatchObject({ death: null, exhaustion: [] });
  });

  test('gear protects', () => {
    const game = dressed(inHeat(), 'heatGear');
    until(game, 6);
    expect(answerAll(game, FAIL)).toEqual([]);
  });
});

describe.each(RULESET_IDS)('cold under %s', (ruleset) => {
  const inCold = (ash = {}) => onTheRoad(ruleset, ash, { temperature: 'cold' });

  test('in the water at 0:00, out at 2:30 and dry at 4:30 is five saves; failing all is a level and four d4', () => {
    const game = onTheRoad(ruleset);
    const times = [
      wetness('immersed'),
      wait(150),
      wetness('wet'),
      wait(120),
      wetness('dry'),
      wait(600),
    ].flatMap((command) => {
      game.play(command);
      return answerAll(game, 14);
    });
    expect(times).toEqual(['09:00', '09:01', '09:02', '09:03', '09:04']);
    expect(causesOf(game)).toEqual(['cold']);
    expect(game.journal.filter(({ roll }) => roll?.dice === '1d4')).toHaveLength(4);
    expect(endurance(game)).toBe(2);
  });

  test('wet clothes stop the clock each minute even when the app rolls, and neither gear nor fire helps', () => {
    const game = dressed(onTheRoad(ruleset, { rollsOwnDice: false }), 'coldGear');
    game.play(wetness('wet'), { type: 'interlude' });
    expect(formatTime(game.campaign.clock)).toBe('09:01');
    expect(game.journal.filter(({ kind }) => kind === 'save')).toHaveLength(1);
  });

  test('a success does not make the next failure a first one, but a warm night does', () => {
    const game = inCold();
    until(game, 20);
    for (const die of [FAIL, PASS, FAIL, 1]) game.roll(die);
    expect([causesOf(game), endurance(game)]).toEqual([['cold'], 9]);
    game.play(TENTS);
    until(game, 8);
    answerAll(game, PASS);
    expect([causesOf(game), endurance(game)]).toEqual([[], 10]);
    until(game, 12);
    answerAll(game, FAIL);
    expect([causesOf(game), endurance(game)]).toEqual([['cold'], 10]);
  });

  test('tents are out of the cold and a fire alone is not, and gear protects everywhere', () => {
    const tented = inCold();
    tented.play(TENTS);
    const times = [inCold(), tented, dressed(inCold(), 'coldGear')].map(
      (game) => (until(game, 8), answerAll(game, PASS)),
    );
    expect(times).toEqual([['12:00', '16:00', '20:00', '00:00', '04:00', '08:00'], ['12:00', '16:00'], []]);
  });

  const sky = (name, pace) => ({ type: 'setWeather', weather: { name, pace, temperature: 'cold' } });
  test.each([
    ['in the open', {}, [], 'advantage'],
    ['in snow', {}, [sky('Snow', 60)], 'advantage'],
    ['in a whiteout', {}, [sky('Whiteout', 0)], 'plain'],
    ['in barren country', { barren: true }, [], 'plain'],
    ['there with fuel', { barren: true }, [{ ...TENTS, use: 'fuel' }], 'advantage'],
    ['aboard', { transport: { ...COACH, fare: 0, shelters: false } }, [], 'plain'],
    ['with no fire by protocol', {}, [{ type: 'setProtocols', changes: { lightFire: false } }], 'plain'],
  ])('a fire gives advantage where there can be one: %s', (_, leg, commands, mode) => {
    const game = onTheRoad(ruleset, {}, { temperature: 'cold', ...leg });
    game.play(...commands, { type: 'longRest' });
    expect(waitingRolls(game.campaign)).toMatchObject([{ save: { dc: 12, mode } }]);
  });

  test('the save for an afternoon’s march has no help from the fire lit at its end', () => {
    const game = inCold();
    until(game, 20);
    game.roll(PASS);
    expect(waitingRolls(game.campaign)[0].save.mode).toBe('plain');
  });

  test('in the cold, warming up takes both shelter and a fire', () => {
    const warms = (...commands) => {
      const game = dressed(inCold({ enduranceLost: { hunger: 0, thirst: 0, cold: 3 } }), 'coldGear');
      game.play(...commands, { type: 'interlude' });
      return waitingFor(game);
    };
    expect([warms(), warms(TENTS, sky('Blizzard', 20)), warms(TENTS)]).toEqual([[], [], ['warming']]);
  });

  test.each(['heat', 'cold'])('a scene set to %s ends when they march on', (temperature) => {
    const game = onTheRoad(ruleset);
    game.play({ type: 'setScene', changes: { temperature } });
    until(game, 16);
    expect([answerAll(game, FAIL), game.campaign.scene.temperature]).toEqual([[], null]);
  });

  test('a scene that the GM has made cold is cold in the evening too, until the party pitches its tents', () => {
    const game = onTheRoad(ruleset);
    game.play(TENTS);
    until(game, 17);
    game.play({ type: 'setScene', changes: { temperature: 'cold' } }, wait(4 * HOUR));
    expect(answerAll(game, PASS)).toEqual(['21:00']);
    game.play({ type: 'longRest' });
    expect(answerAll(game, PASS)).toEqual([]);
  });

  test('by a fire one save an hour restores 2 Endurance, and a failure costs nothing', () => {
    const game = onTheRoad(ruleset, { enduranceLost: { hunger: 0, thirst: 0, cold: 3 } });
    const after = [FAIL, PASS, PASS].map((die) => {
      game.play({ type: 'interlude' });
      game.roll(die);
      return endurance(game);
    });
    expect(after).toEqual([7, 9, 10]);
    expect(causesOf(game)).toEqual([]);
  });

  test.each(['heat', 'cold'] as const)('switched off, %s calls for nothing', (hazard) => {
    const game = onTheRoad(ruleset, {}, { temperature: hazard });
    game.play({
      type: 'setRules',
      changes: { hazards: { ...game.campaign.rules.hazards, [hazard]: false } },
    });
    until(game, 8);
    expect(answerAll(game, FAIL)).toEqual([]);
  });
});

test('under Proficiency d20, lost Endurance lowers the save', () => {
  const game = onTheRoad('proficiency', { enduranceLost: { hunger: 0, thirst: 0, cold: 3 } });
  game.play(wetness('immersed'));
  expect(game.roll(16)[0]?.roll).toMatchObject({ total: 14, outcome: 'failure' });
});

test('a night of warming saves that the app rolls asks nothing about Willpower', () => {
  const sheet = sheetWith('willpower', { skills: { resolve: 3, constitution: -20 } });
  const game = onTheRoad('willpower', {
    sheet,
    willpower: 3,
    rollsOwnDice: false,
    enduranceLost: { hunger: 0, thirst: 0, cold: 6 },
  });
  game.play({ type: 'longRest' });
  expect(formatTime(game.campaign.clock)).toBe('06:00');
  expect(game.who('Ash').willpower).toBe(3);
});
