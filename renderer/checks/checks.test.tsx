import { describe, expect, test } from 'vitest';
import { attacksOf, attackTest } from '#shared/rules/fights';
import { beingOf } from '#shared/rules/party';
import { blankTrapDesign, sneakTest } from '#shared/rules/perception';
import { newGame, walker } from '#shared/testing';
import { atTheTable } from '../../shared/testing/at-the-table';
import { addFoe, rolled, save, skill } from '../../shared/testing/rolls';
import { useKeptForNow } from '../store';
import { draw } from '../testing';
import { AttackTab } from './AttackTab';
import { CheckTab } from './CheckTab';
import { DiceTab } from './DiceTab';
import { useTabDraft } from './drafts';
import { SensesTab, SneakingTab } from './PerceptionTabs';
import { TaskTab } from './TaskTab';
import { TrapsTab } from './TrapsTab';

const typed = (tab, changes) =>
  function useTyped() {
    const [, change] = useTabDraft(tab);
    change(changes);
  };
const checkTab = (game, draft = {}) => draw(game, <CheckTab />, typed('check', draft));
const rollOf = (game, name) => checkTab(game).part(`${name}'s roll`);

function rollTogether(game, test, dice, purpose) {
  const tests = ['Ash', 'Bo', 'Cy'].map((who, at) => ({ ...test, who, dice: [dice[at]] }));
  game.play({ type: 'check', tests, purpose });
}

describe('under Proficiency d20', () => {
  const table = () => atTheTable('proficiency');

  test('a check shows the odds of each outcome, and then its working', () => {
    const game = table();
    expect(checkTab(game, { who: ['Ash'], what: 'skill:acrobat' }).part(/^Ash's odds/).name).toContain(
      'Critical failure 5%, Failure 40%, Success 25%, Critical success 25%, Epic success 5%',
    );
    rolled(game, { who: 'Ash', subject: skill('acrobat'), dc: 15, helperIds: ['Bo'] }, [13]);
    expect(rollOf(game, 'Ash').text).toContain(
      '+3 Agility +2 Proficiency +2 Support from Bo = 20 vs DC 15 Critical success',
    );
  });

  test('a skill that needs training cannot be rolled without it', () => {
    const [ash, cy] = ['Ash', 'Cy'].map((who) => checkTab(table(), { who: [who], what: 'skill:arcana' }));
    expect(ash.text).toContain('Ash is not trained in Arcana');
    expect([ash, cy].map((tab) => tab.part('Roll').attribute('disabled'))).toEqual(['', undefined]);
  });

  test('teamwork shows its odds, and its verdict follows a ruling', () => {
    const game = table();
    // Two of 55%, 75% and 55%.
    expect(checkTab(game, { what: 'skill:athlete', dc: 10, teamwork: true }).text).toContain(
      '2 of 3 must pass: 67.4%',
    );
    rollTogether(game, { subject: skill('athlete'), dc: 10 }, [9, 6, 9], { kind: 'teamwork' });
    expect(checkTab(game).text).toContain('The team fails');
    game.play({ type: 'overruleCheck', who: 'Cy', outcome: 'success' });
    expect(checkTab(game).text).toContain('The team succeeds');
  });

  test('the party’s saves each show their working', () => {
    const game = table();
    rollTogether(game, { subject: save('fortitude'), dc: 10 }, [9, 6, 8]);
    expect(rollOf(game, 'Ash').text).toContain('+1 Half proficiency = 10 vs DC 10 Success');
    expect(rollOf(game, 'Bo').text).toContain('+2 Endurance +2 Proficiency = 10 vs DC 10 Success');
    expect(rollOf(game, 'Cy').text).toContain('= 9 vs DC 10 Failure');
  });

  test('cross training finds who has the best chance, and by which approach', () => {
    const athlete = { what: 'skill:athlete', statistic: 'might', dc: 12 };
    const or = (what, dc) =>
      draw(table(), <TaskTab />, typed('training', { approaches: [athlete, { ...athlete, what, dc }] }));
    expect(or('skill:acrobat', 15).text).toContain('Best chance: Bo, by Athlete 12: 65%');
    expect(or('skill:acrobat', 10).text).toContain('Best chance: Ash, by Acrobat 10: 80%');
    expect(or('toolset:climbers', 10).row('Ash').text).toContain('Cannot try');
  });

  test('someone whose sheet lists no weapon can still attack', () => {
    const game = table();
    game.who('Ash').attacks = [];
    const tab = () => draw(game, <AttackTab />, typed('attack', { targetId: 'Bo' }));
    expect(tab().named("Ash's d20")).toHaveLength(1);
    const [bareHands] = attacksOf(game.who('Ash'));
    rolled(game, attackTest(game.who('Ash'), bareHands, game.who('Bo')), [19], { kind: 'attack' });
    expect(tab().part("Ash's roll").text).toContain('Melee attack on Bo');
    game.play({ type: 'dealHit', amount: '3' });
    expect(game.who('Bo').health).toBe(7);
  });
});

describe('under Willpower d20', () => {
  function table() {
    const game = atTheTable('willpower');
    game.play({ type: 'startSession' });
    return game;
  }
  const look = { who: 'Ash', subject: skill('perception'), dc: 14 };
  const offers = (game) => checkTab(game).named('Spend Willpower').length;

  test('a low success is marked, and Willpower is offered once', () => {
    const game = table();
    rolled(game, look, [12]);
    expect(rollOf(game, 'Ash').text).toContain('Low success');
    expect(offers(game)).toBe(1);
    game.play({ type: 'spendWillpower', who: 'Ash', die: 3 });
    expect(rollOf(game, 'Ash').text).toContain('= 5 vs DC 14 Failure');
    expect(offers(game)).toBe(0);
  });

  test('a 1 on the reroll for advantage is a critical failure, with no Willpower', () => {
    const game = table();
    rolled(game, { ...look, mode: 'advantage' }, [5, 1]);
    expect(rollOf(game, 'Ash').text).toContain('Critical failure');
    expect(offers(game)).toBe(0);
  });

  test('saves are full, half or failed, and share out one roll of damage', () => {
    const game = table();
    expect(checkTab(game, { what: 'save:athletics' }).part('Odds').row('Bo').texts('td')).toEqual([
      '55%',
      '25%',
      '20%',
      '45%',
      '',
    ]);
    rolled(game, look, [12]);
    game.play({ type: 'spendWillpower', who: 'Ash', die: 3 });
    rollTogether(game, { subject: save('athletics'), dc: null }, [14, 12, 20]);
    expect(rollOf(game, 'Ash').text).toContain('1 point left');
    expect(offers(game)).toBe(1);
    const useDamage = () => useKeptForNow('damage saved against', '')[1]('7');
    expect(draw(game, <CheckTab />, useDamage).text).toContain('Ash takes 7 · Bo takes 3 · Cy takes none');
  });
});

describe.each([
  ['proficiency', 5],
  ['willpower', 3],
] as const)('in the dark under %s', (ruleset, stealth) => {
  function scene() {
    const game = atTheTable(ruleset);
    game.play({ type: 'setScene', changes: { light: 'darkness' } });
    return { game, sentry: addFoe(game, 'Sentry', { alertness: 14 }, true) };
  }
  const sneak = (game, who, dice) => rolled(game, sneakTest(game.campaign, who), dice, { kind: 'sneak' });

  test('only darksight sees', () => {
    const senses = draw(scene().game, <SensesTab />).part('Alertness and senses');
    expect(senses.row('Ash').text).toContain('sees as in bright light');
    expect(senses.row('Bo').text).toContain('Nothing (darkness)');
  });

  test('either side sneaks, and high alert finds whoever only just hid', () => {
    const { game, sentry } = scene();
    const tab = () => draw(game, <SneakingTab />);
    const hiding = (name) => tab().part('In hiding').row(name);
    sneak(game, 'Ash', [2, 14 - stealth]);
    expect(hiding('Ash').text).toMatch(/10 minutes left.*Unnoticed/);
    game.play({ type: 'setHighAlert', who: [sentry], on: true });
    expect(tab().part('Foes in the scene').row('Sentry').text).toContain('+6, 1 hour left');
    expect(hiding('Ash').text).toContain('Noticed by Sentry');

    sneak(game, sentry, [3, 18]);
    expect(hiding('Sentry').texts('td')).toContain('Noticed by Ash');
    expect(tab().part('Result').text).toContain('Secret');
  });

  test('a shot in dim light has disadvantage, and a hit is dealt to its target', () => {
    const { game, sentry } = scene();
    game.play({ type: 'setScene', changes: { light: 'dim' } });
    const tab = () =>
      draw(game, <AttackTab />, typed('attack', { attackerId: 'Cy', index: 1, targetId: sentry }));
    expect(tab().text).toContain('Disadvantage: dim light');
    const [cy, target] = ['Cy', sentry].map((id) => beingOf(game.campaign, id));
    rolled(game, attackTest(cy, cy.attacks[1], target), [19, 13], { kind: 'attack' });
    expect(tab().part("Cy's roll").text).toContain('Hit');
    game.play({ type: 'dealHit', amount: '4' });
    expect(tab().all('meter')[0].attribute('aria-valuenow')).toBe('6');
  });
});

test('the dice box gives the range, and points at a fault', () => {
  const box = (text) => draw(atTheTable('proficiency'), <DiceTab />, typed('dice', { text }));
  expect(box('2D6 + 1').part('Range').text).toContain('3 to 13');
  expect(box('2d6 + ? 1').texts('mark')).toEqual(['?']);
  expect(box('99999999d6').texts('note')).toEqual([expect.stringContaining('1,000')]);
});

test('a trap left on the road is listed with where it is', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 100, pace: 24 }] });
  const march = { type: 'advance', hours: 2, activity: 'travel' } as const;
  game.play(march, { type: 'putTrap', id: 'bell', design: blankTrapDesign(game.campaign) }, march);
  expect(draw(game, <TrapsTab />).part('Traps elsewhere').text).toContain('6 mi from Home');
});
