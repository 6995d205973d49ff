import { describe, expect, it } from 'vitest';
import { timeOn } from '../../core';
import type { Attack, Creature, Poison, RulesetId } from '../../model';
import { newGame, sheetWith, walker } from '../../testing';
import { findBeing } from '../party';
import { blankCreature } from '../tables';
import { attackTest, usualTarget } from './fight';
import { pendingHit } from './hit';

const VENOM: Poison = {
  id: 'venom',
  name: 'Venom',
  description: '',
  dc: 12,
  damage: '1',
  extraDamage: '2',
  conditionId: 'poisoned',
  delay: 6,
  duration: 12,
};
const BITE: Attack = { name: 'Bite', missile: false, bonus: 2, damage: '1d6', poisonId: null };

/** Ash and Bea (Alertness 10 and 15) face two wolves at 08:00. */
function facing(wolf: Partial<Creature> = {}, hidden = false) {
  const hardy = { maxHealth: 20, health: 20, defence: 12 };
  const game = newGame({
    party: [
      walker('Ash', { ...hardy, alertness: 10, rollsOwnDice: true }),
      walker('Bea', { ...hardy, alertness: 15 }),
    ],
    legs: [{ miles: 200 }],
  });
  const bands = [{ creature: blankCreature('wolf', 'Wolf', wolf), count: 2 }];
  game.play({ type: 'shelve', poisons: [VENOM] }, { type: 'startFight', bands, hidden });
  const [one = '', two = ''] = game.campaign.scene.foes.map(({ id }) => id);
  const being = (id: string) => findBeing(game.campaign, id)!;
  const fight = () => game.campaign.scene.fight!;
  const acting = () => being(fight().turnId!).name;
  return {
    game,
    one,
    two,
    fight,
    acting,
    /** The order is Wolf 1, Ash, Wolf 2, Bea. */
    begin: () => game.play({ type: 'rollInitiative', dice: { [one]: 20, Ash: 15, [two]: 10, Bea: 5 } }),
    turns: (count: number) =>
      Array.from({ length: count }, () => game.play({ type: 'nextTurn' }) && acting()),
    bite: (die: number, attack = BITE) =>
      game.play({
        type: 'check',
        purpose: { kind: 'attack' },
        tests: [{ ...attackTest(being(one), attack, being('Ash')), dice: [die] }],
      }),
  };
}

describe('initiative', () => {
  it.each<[RulesetId, object]>([
    ['proficiency', { scores: { agility: 16 } }],
    ['willpower', { skills: { wits: 3 } }],
  ])('adds Agility or Wits under %s', (ruleset, sheet) => {
    const game = newGame({
      ruleset,
      party: [walker('Ash', { sheet: sheetWith(ruleset, { ...sheet }) }, ruleset)],
    });
    game.play({ type: 'startFight' }, { type: 'rollInitiative', dice: { Ash: 11 } });
    expect(game.campaign.scene.fight?.order).toEqual([{ id: 'Ash', initiative: 14 }]);
  });

  it('runs from highest to lowest, and a round takes six seconds', () => {
    const { game, begin, acting, turns, fight } = facing();
    begin();
    expect([acting(), ...turns(3)]).toEqual(['Wolf 1', 'Ash', 'Wolf 2', 'Bea']);
    expect(game.campaign.clock).toBe(timeOn(1, 8));
    expect(turns(1)).toEqual(['Wolf 1']);
    expect([fight().round, game.campaign.clock]).toEqual([2, timeOn(1, 8) + 6]);
  });

  it('skips a creature that is down, but not a character', () => {
    const { game, begin, turns, two } = facing();
    begin();
    game.play({ type: 'damage', who: [two, 'Ash'], amount: '99' });
    expect(turns(3)).toEqual(['Ash', 'Bea', 'Wolf 1']);
  });

  it('hands the turn on when the one acting is removed', () => {
    const { game, begin, acting, one } = facing();
    begin();
    expect(game.play({ type: 'removeFoes', ids: [one] })).toMatchObject([{ kind: 'ruling', secret: true }]);
    expect(acting()).toBe('Ash');
  });

  it('takes in a newcomer without disturbing the turn', () => {
    const { game, begin, acting, turns, fight } = facing();
    begin();
    turns(1);
    game.play(
      { type: 'addFoes', bands: [{ creature: blankCreature('bear', 'Bear', { initiative: 50 }), count: 1 }] },
      { type: 'rollInitiative' },
    );
    expect([acting(), fight().round]).toEqual(['Ash', 1]);
    expect(turns(3)).toEqual(['Wolf 2', 'Bea', 'Bear']);
  });
});

describe('an ambush', () => {
  it.each([
    [7, []],
    [8, ['Ash']],
    [12, ['Ash']],
    [13, ['Ash', 'Bea']],
  ])('needs Stealth to reach each Alertness: %i + 2', (die, ambushed) => {
    const { game, begin, fight } = facing({ stealth: 2 });
    game.play({ type: 'sneakTogether', side: 'foes', dice: [die] });
    begin();
    expect(fight().surprised).toEqual(ambushed);
  });

  it('by teamwork catches whoever half of the sneaks get past', () => {
    const { game, begin, fight, one, two } = facing({ alertness: 11 });
    const sneak = (who: string, die: number) => ({
      who,
      subject: { kind: 'skill', id: 'stealth' } as const,
      dc: null,
      dice: [die],
    });
    game.play({ type: 'editFoe', id: two, changes: { alertness: 12 } });
    game.play({ type: 'check', purpose: { kind: 'sneak' }, tests: [sneak('Ash', 2), sneak('Bea', 11)] });
    begin();
    expect(fight().surprised).toEqual([one]);
  });

  it('costs the first round only', () => {
    const { game, begin, turns } = facing();
    game.play({ type: 'sneakTogether', side: 'foes', dice: [10] });
    begin();
    expect(turns(4)).toEqual(['Wolf 2', 'Bea', 'Wolf 1', 'Ash']);
  });

  it('catches someone whose initiative was typed as a total', () => {
    const { game, fight } = facing();
    game.play(
      { type: 'sneakTogether', side: 'foes', dice: [10] },
      { type: 'setInitiative', who: 'Ash', initiative: 30 },
      { type: 'rollInitiative' },
    );
    expect(fight().surprised).toEqual(['Ash']);
    expect(fight().turnId).not.toBe('Ash');
  });

  it('can be overruled in the first round', () => {
    const { game, begin, turns } = facing();
    begin();
    game.play({ type: 'setAmbushed', who: 'Ash', ambushed: true });
    expect(turns(1)).toEqual(['Wolf 2']);
  });

  it('by hidden creatures shows the players nothing of them', () => {
    const { game, begin } = facing({}, true);
    game.play({ type: 'sneakTogether', side: 'foes', dice: [10] });
    begin();
    expect(game.journal.filter(({ secret, text }) => !secret && text.includes('Wolf'))).toEqual([]);
  });
});

describe('an attack', () => {
  it('hits on reaching the defence, and its damage is dealt once', () => {
    const { game, begin, bite } = facing();
    begin();
    bite(9);
    expect(pendingHit(game.campaign)).toBeUndefined();
    bite(10);
    game.play({ type: 'dealHit', total: 4 });
    expect(game.who('Ash').health).toBe(16);
    expect(game.refusalOf({ type: 'dealHit' })?.code).toBe('missing');
  });

  it('brings its poison, which starts and ends by the rounds', () => {
    const { game, begin, bite, turns } = facing();
    begin();
    bite(15, { ...BITE, poisonId: 'venom' });
    game.play({ type: 'dealHit', amount: '3' });
    expect(game.refusalOf({ type: 'nextTurn' })?.code).toBe('waiting');
    game.roll(11);
    expect(game.who('Ash').health).toBe(20 - 3 - 1 - 2);
    const isPoisoned = () => game.who('Ash').afflictions.some(({ startsAt }) => startsAt === null);
    const byRound = [isPoisoned(), ...[2, 3, 4].map(() => turns(4) && isPoisoned())];
    expect(byRound).toEqual([false, true, true, false]);
  });
});

describe('the end of an encounter', () => {
  it('takes back a light that was set for it', () => {
    const { game } = facing();
    game.play({ type: 'setScene', changes: { light: 'darkness' } }, { type: 'endFight' });
    expect(game.campaign.scene.light).toBeNull();
  });

  it('clears the creatures, and the wounds go on down the road', () => {
    const { game, begin } = facing();
    begin();
    game.play({ type: 'damage', who: ['Ash'], amount: '7' });
    expect(game.refusalOf({ type: 'travelDay' })?.message).toContain('End the encounter');
    game.play({ type: 'endFight' }, { type: 'advance', hours: 2, activity: 'travel' });
    expect(game.campaign.scene).toMatchObject({ fight: null, foes: [] });
    expect(game.who('Ash').health).toBe(13);
  });
});

describe('a hidden foe', () => {
  function strike(secret: boolean) {
    const { game, two } = facing({}, true);
    const test = attackTest(game.who('Ash'), BITE, findBeing(game.campaign, two)!);
    const [entry] = game.play({
      type: 'check',
      purpose: { kind: 'attack' },
      secret,
      tests: [{ ...test, dice: [19] }],
    });
    return { entry, hidden: game.campaign.scene.foes.map(({ hidden }) => hidden) };
  }

  it('comes into view when a character attacks it, and its fellows do not', () => {
    const { entry, hidden } = strike(false);
    expect(entry).toMatchObject({ text: 'Ash hits Wolf (Bite)', secret: false });
    expect(hidden).toEqual([true, false]);
  });

  it('stays hidden if the roll is secret', () => {
    expect(strike(true)).toMatchObject({ entry: { secret: true }, hidden: [true, true] });
  });

  it.each([
    [true, 'Ash takes 4 damage'],
    [false, 'Ash takes 4 damage from Bite'],
  ])('names its weapon only in an open attack (secret: %s)', (secret, text) => {
    const { game, one } = facing({}, true);
    const test = attackTest(findBeing(game.campaign, one)!, BITE, game.who('Ash'));
    game.play({ type: 'check', purpose: { kind: 'attack' }, secret, tests: [{ ...test, dice: [19] }] });
    expect(game.play({ type: 'dealHit', amount: '4' })).toMatchObject([{ text, secret: false }]);
  });

  it('is never the target until the GM picks it', () => {
    const { game, two } = facing({}, true);
    expect(usualTarget(game.campaign, game.who('Ash'))).toBeUndefined();
    game.play({ type: 'editFoe', id: two, changes: { hidden: false } });
    expect(usualTarget(game.campaign, game.who('Ash'))?.id).toBe(two);
  });
});
