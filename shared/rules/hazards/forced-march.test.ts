import { describe, expect, test } from 'vitest';
import { formatTime } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { waitingRolls } from '../../play';
import { causesOf, onTheRoad, until } from '../../testing/ailing';
import { COACH } from '../../testing/travelling';

/** Marches so many hours today, typing `die` for every save. Gives each save's time and DC. */
function march(game, hours, die = 19) {
  game.play({ type: 'setMarch', hours });
  until(game, 23);
  const saves = [];
  while (game.campaign.dueRolls.length > 0) {
    saves.push(`${formatTime(game.campaign.clock)} DC ${waitingRolls(game.campaign)[0].save.dc}`);
    game.roll(die);
  }
  return saves;
}

describe.each(RULESET_IDS)('a forced march under %s', (ruleset) => {
  test('calls for a save each hour past the eighth at DC 10 + the hours over, and a failure is an ordinary level', () => {
    const game = onTheRoad(ruleset);
    expect(march(game, 12, 12)).toEqual(['17:00 DC 11', '18:00 DC 12', '19:00 DC 13', '20:00 DC 14']);
    expect(causesOf(game)).toEqual(['ordinary', 'ordinary']);
    until(game, 8);
    expect(causesOf(game)).toEqual(['ordinary']);
    expect(march(game, 9)).toEqual(['17:00 DC 11']);
  });

  test('is free when it reaches a place within the hour, but not in the second', () => {
    // At 24 miles a day, they make 3 in an hour.
    expect(march(onTheRoad(ruleset, {}, { pace: 24, miles: 27 }), 9)).toEqual([]);
    expect(march(onTheRoad(ruleset, {}, { pace: 24, miles: 28.5 }), 10)).toEqual(['17:00 DC 11']);
  });

  test('counts hours marched, so making up for a halt is free', () => {
    const game = onTheRoad(ruleset);
    until(game, 12, 'rest');
    expect(march(game, 12)).toEqual(['20:00 DC 11']);
  });

  test('asks nothing of a passenger, however long the transport runs', () => {
    const game = onTheRoad(ruleset, {}, { transport: { ...COACH, fare: 0, shelters: false, byNight: true } });
    until(game, 5);
    expect([formatTime(game.campaign.clock), game.campaign.dueRolls]).toEqual(['05:00', []]);
  });

  test('asks nothing when it is switched off', () => {
    const game = onTheRoad(ruleset);
    game.play({
      type: 'setRules',
      changes: { hazards: { ...game.campaign.rules.hazards, forcedMarch: false } },
    });
    expect(march(game, 14)).toEqual([]);
  });
});

test('14-hour marches day after day kill', () => {
  const game = onTheRoad('proficiency', { rollsOwnDice: false });
  for (let day = 0; day < 20 && !game.who('Ash').death; day++)
    game.play({ type: 'setMarch', hours: 14 }, { type: 'montage', days: 1 });
  expect(game.who('Ash').death?.cause).toBe('exhaustion');
});
