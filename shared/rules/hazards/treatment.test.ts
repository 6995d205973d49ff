import { describe, expect, test } from 'vitest';
import { DAY, formatTime, HOUR } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { waitingRolls } from '../../play';
import { sheetWith, walker } from '../../testing';
import { FAIL, onTheRoad, PASS, until, waitingFor } from '../../testing/ailing';

const BANE = {
  id: 'bane',
  name: 'Bane',
  description: '',
  dc: 12,
  damage: '',
  extraDamage: '',
  conditionId: 'poisoned',
  delay: 0,
  duration: null,
};
const HEALERS = {
  proficiency: sheetWith('proficiency', { skills: ['medicine'], proficiencyBonus: 2 }),
  willpower: sheetWith('willpower', { skills: { knowledge: 2 } }),
};

/** At 09:00 Ash has a save to make against Bane. Bo, who has +2 to treat it, rolls their own dice too. */
function bitten(ruleset, poison = {}, medicine = 3) {
  const bo = walker('Bo', { sheet: HEALERS[ruleset], rollsOwnDice: true }, ruleset);
  const game = onTheRoad(ruleset, { health: 30, maxHealth: 30 }, {}, [bo]);
  game.play(
    { type: 'setSupplies', changes: { medicine } },
    { type: 'shelve', poisons: [{ ...BANE, ...poison }] },
    { type: 'exposeToPoison', who: ['Ash'], poisonId: 'bane' },
  );
  return game;
}

const treat = (game) => ({
  type: 'treatPoison',
  who: 'Ash',
  afflictionId: game.who('Ash').afflictions[0].id,
});
const state = (game) => [game.who('Ash').afflictions.length, game.campaign.supplies.medicine];
const BY_PROTOCOL = { type: 'setProtocols', changes: { giveMedicine: true } };

describe.each(RULESET_IDS)('a poison under %s', (ruleset) => {
  function poisoned(poison?, medicine?) {
    const game = bitten(ruleset, poison, medicine);
    game.roll(FAIL);
    return game;
  }

  test('is treated by a dose and the best healer’s check at its DC, and a failure costs the dose', () => {
    const game = poisoned();
    const after = [9, 10].map((die) => {
      game.play(treat(game));
      expect(waitingRolls(game.campaign)).toMatchObject([{ who: 'Bo', save: { dc: 12 } }]);
      expect(game.refusalOf(treat(game)).code).toBe('waiting');
      expect(game.roll(die)[0].text).toContain('check to treat Ash for Bane');
      return state(game);
    });
    expect(after).toEqual([
      [1, 2],
      [0, 1],
    ]);
  });

  test('cannot be treated without a dose', () => {
    const game = poisoned({}, 0);
    expect(game.refusalOf(treat(game)).message).toBe('The party has no medicine.');
  });

  test('is treated by protocol each hour while doses last', () => {
    const game = poisoned({}, 2);
    game.play(BY_PROTOCOL);
    until(game, 20);
    const times = [FAIL, FAIL].map((die) => [formatTime(game.campaign.clock), game.roll(die)][0]);
    expect([times, state(game), formatTime(game.campaign.clock)]).toEqual([
      ['10:00', '11:00'],
      [1, 0],
      '20:00',
    ]);
  });

  test.each([
    ['will be gone within a day', { duration: DAY }],
    ['is beyond the healer', { dc: 23 }],
  ])('is given no dose by protocol if it %s', (_, poison) => {
    const game = poisoned(poison);
    game.play(BY_PROTOCOL);
    until(game, 20);
    expect([waitingFor(game), state(game)]).toEqual([[], [1, 3]]);
  });

  test('with no duration allows a new save after each long rest', () => {
    const game = poisoned();
    expect([FAIL, PASS].map((die) => (until(game, 6), game.roll(die), state(game)))).toEqual([
      [1, 3],
      [0, 3],
    ]);
    const timed = poisoned({ duration: 3 * DAY });
    until(timed, 6);
    expect(waitingFor(timed)).toEqual([]);
  });
});

test('under Proficiency d20 only someone trained in Medicine, who can act, may treat', () => {
  const game = bitten('proficiency');
  game.roll(FAIL);
  game.play({ type: 'addCondition', who: ['Bo'], conditionId: 'paralysed' });
  expect(game.refusalOf(treat(game)).message).toContain('Nobody');
});

test.each([
  [20, 30, []],
  [19, 27, [2]],
  [15, 27, [2]],
  [14, 23, [4]],
])(
  'under Willpower d20 a save of %i against any poison leaves %i health, and it lasts %j hours',
  (die, health, hours) => {
    const game = bitten('willpower', { dc: 5, extraDamage: '1d8', duration: 4 * HOUR });
    game.play({ type: 'answerRolls', typed: [{ index: 0, dice: [die], amount: 7 }] });
    expect(game.who('Ash').health).toBe(health);
    expect(game.who('Ash').afflictions.map(({ endsAt }) => (endsAt - game.campaign.clock) / HOUR)).toEqual(
      hours,
    );
  },
);

test.each(RULESET_IDS)('under %s the best healer is the best with every bonus counted', (ruleset) => {
  const game = bitten(ruleset);
  game.roll(FAIL);
  Object.assign(game.who('Ash'), { sheet: HEALERS[ruleset] });
  game.who('Bo').bonuses = [{ name: 'Charm', value: 1, appliesTo: 'checks' }];
  game.play(treat(game));
  expect(game.campaign.dueRolls).toMatchObject([{ against: 'treatment', who: 'Bo' }]);
});

test.each([
  [{ spend: true, die: 20 }, []],
  [{ spend: true, die: 2 }, [4]],
  [{ spend: false }, [2]],
])('Willpower may be spent on a half save against a poison: %j leaves it for %j hours', (choice, hours) => {
  const game = bitten('willpower', { duration: 4 * HOUR });
  game.who('Ash').willpower = 1;
  game.roll(15);
  game.play({ type: 'answerWillpower', index: 0, ...choice });
  expect(game.who('Ash').afflictions.map(({ endsAt }) => (endsAt - game.campaign.clock) / HOUR)).toEqual(
    hours,
  );
  expect(game.journal.map(({ text }) => text).join()).not.toContain('on the failed save');
});
