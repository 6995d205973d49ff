import { expect, test } from 'vitest';
import { timeOn } from '#shared/core';
import { FEVER, VENOM } from '#shared/testing';
import { fallIll, onTheBrink, twoWalkers } from '../../shared/testing/ailing';
import { Prompts } from '../prompts';
import { draw } from '../testing';
import { Patients } from './Patients';

const card = (game, name) => draw(game, <Patients />).part(name);
const needsYou = (game) => draw(game, <Prompts />).part('Needs you');
const wait = (seconds) => ({ type: 'advance', hours: seconds / 3600, activity: 'wait' }) as const;
const wetness = (wetness) => ({ type: 'setWetness', who: ['Ash'], wetness }) as const;

test('someone goes through the ice and comes back to health', () => {
  const game = twoWalkers();
  game.play(wetness('immersed'));
  expect(needsYou(game).text).toContain('Ash Fortitude against freezing waterDC 15+030% to pass');
  game.roll(14);
  expect(card(game, 'Ash').part('Hypothermia').text).toContain('1 level that rest won’t lift');

  game.play(wait(60));
  expect(needsYou(game).text).toContain('A failure costs 1d4 Endurance');
  game.roll(5);
  game.roll(3);
  expect(card(game, 'Ash').text).toContain('Endurance 7/10');

  // Out of the water the saves go on, and Endurance 7 is −2.
  game.play(wetness('wet'));
  expect(draw(game, <Prompts />).part('Freezing').text).toContain('Next save in 60 s');
  game.play(wait(60));
  expect(needsYou(game).text).toContain('DC 15−220% to pass');
  game.roll(17);
  expect(game.campaign.clock).toBe(timeOn(1, 8) + 120);
  game.play(wetness('dry'));

  for (const [die, endurance] of [
    [13, 'Endurance 7/10'],
    [14, 'Endurance 9/10'],
    [13, /Endurance 10(?!\/)/],
  ] as const) {
    game.play({ type: 'interlude' });
    game.roll(die);
    expect(card(game, 'Ash').text).toMatch(endurance);
  }
  expect(card(game, 'Ash').named('Exhaustion 1 of 6: 1 cold')).toHaveLength(1);
  game.play({ type: 'longRest' });
  expect(card(game, 'Ash').named('No exhaustion')).toHaveLength(1);
  expect(card(game, 'Ash').all('group')).toEqual([]);
});

test('a disease shows its odds under each kind of care, and marks the care being given', () => {
  const game = twoWalkers();
  game.play(
    { type: 'setSupplies', changes: { medicine: 99 } },
    { type: 'setProtocols', changes: { giveMedicine: false } },
  );
  fallIll(game);
  const odds = () => card(game, 'Ash').part('Odds of Fever');
  expect(odds().row('Death').texts('td')).toEqual(['27.6%', '3.8%', '12.1%', '0.6%']);
  expect(odds().row('Average nights ill').texts('td')).toEqual(['5.4', '3.8', '4.6', '3.1']);
  game.play({ type: 'longRest' });
  expect(odds().texts('th')).toContain('Bed rest now');
});

test('a roll that could kill is warned of, and the death can be overruled or confirmed', () => {
  const game = twoWalkers('proficiency', onTheBrink());
  function failTheNight() {
    game.play({ type: 'longRest' });
    expect(needsYou(game).text).toContain('A failure kills Ash.');
    game.play({ type: 'answerRolls', typed: [{ index: 0, dice: [2, 2] }] });
    expect(needsYou(game).text).toContain(`Ash is dying of ${FEVER.name}`);
  }
  failTheNight();
  game.play({ type: 'answerDeath', dies: false });
  expect(card(game, 'Ash').text).toContain('5 levels that rest won’t lift');
  failTheNight();
  game.play({ type: 'answerDeath', dies: true });
  expect(card(game, 'Ash').text).toContain('Died of Fever on day 3');
  game.play({ type: 'revive', who: 'Ash' });
  expect(card(game, 'Ash').text).toContain('5 levels that rest won’t lift');
});

function poisoned(game, poison) {
  game.play(
    { type: 'shelve', poisons: [{ ...VENOM, ...poison }] },
    { type: 'exposeToPoison', who: ['Ash'], poisonId: VENOM.id },
  );
  return game;
}

test('a poison says when it takes hold, and cannot be treated with no medicine', () => {
  const game = poisoned(twoWalkers(), { delay: 6 });
  game.roll(2);
  const poison = () => card(game, 'Ash').part('Poisoned (Venom)');
  expect(poison().text).toContain('Takes hold in 1 round');
  game.play(wait(6));
  expect(poison().text).toContain('Until treated');
  expect(
    poison()
      .part(/^Treat/)
      .attribute('disabled'),
  ).toBe('');
});

test('under Willpower d20 a poison’s save and its treatment each say what is rolled', () => {
  const game = poisoned(twoWalkers('willpower'), { conditionId: 'paralysed' });
  expect(needsYou(game).text).toContain('Full on 20, half on 15');
  game.roll(16);
  game.play(
    { type: 'setSupplies', changes: { medicine: 2 } },
    { type: 'treatPoison', who: 'Ash', afflictionId: game.who('Ash').afflictions[0].id },
  );
  expect(needsYou(game).text).toContain('Bo Knowledge to treat Ash for Venom');
});
