import { describe, expect, test } from 'vitest';
import type { Light, Senses, Subject } from '../../model';
import { RULESET_IDS } from '../../model/sheet';
import { newGame, walker } from '../../testing';
import { addFoe, rolled, save, skill, standing } from '../../testing/rolls';
import { noSenses } from '../party';
import { senseUses } from '../senses';

const attack = (missile: boolean): Subject => ({
  kind: 'attack',
  attack: { name: 'Weapon', missile, bonus: 0, damage: '1', poisonId: null },
});

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  function scene(light: Light = 'bright', senses: Partial<Senses> = {}, distance = 30) {
    const game = newGame({
      ruleset,
      party: [walker('Ash', { senses: { ...noSenses(), ...senses } }, ruleset), walker('Bo', {}, ruleset)],
    });
    game.play({ type: 'setScene', changes: { light, distance } });
    return game;
  }
  const afflict = (who: string, conditionId: string, charmer?: string) => ({
    type: 'addCondition' as const,
    who: [who],
    conditionId,
    charmer,
  });
  const looks = { who: 'Ash', subject: skill('perception') };
  const listens = { ...looks, needs: 'hearing' } as const;

  test.each([
    ['darkness', ['advantage', 'fails', 'disadvantage', 'disadvantage']],
    ['dim', ['plain', 'disadvantage', 'disadvantage', 'plain']],
    ['bright', ['plain', 'plain', 'plain', 'plain']],
    ['blinding', ['disadvantage', 'advantage', 'disadvantage', 'plain']],
  ] as const)('%s makes Stealth, Perception, a missile and a blow %j', (light, expected) => {
    const subjects = [skill('stealth'), skill('perception'), attack(true), attack(false)];
    expect(subjects.map((subject) => standing(scene(light), { who: 'Ash', subject }))).toEqual(expected);
  });

  test.each([
    ['darksight', 60, 'plain', 'plain'],
    ['darksight', 61, 'fails', 'disadvantage'],
    ['infravision', 60, 'plain', 'plain'],
    ['infravision', 61, 'fails', 'disadvantage'],
    ['ultravision', 10, 'fails', 'disadvantage'],
    ['scent', 10, 'fails', 'disadvantage'],
  ])('60 feet of %s, at %i feet: %s in darkness, %s in dim light', (sense, distance, dark, dim) => {
    expect(standing(scene('darkness', { [sense]: 60 }, distance), looks)).toBe(dark);
    expect(standing(scene('dim', { [sense]: 60 }, distance), looks)).toBe(dim);
  });

  test('darkness spares hearing, and the GM can lift its blindness', () => {
    const game = scene('darkness');
    expect(standing(game, listens)).toBe('plain');
    game.play({ type: 'setScene', changes: { darknessBlinds: false } });
    expect(standing(game, looks)).toBe('disadvantage');
  });

  test('each sense says what it does here', () => {
    const game = scene('darkness', { darksight: 20, ultravision: 60, scent: 30 });
    expect(senseUses(game.campaign, game.who('Ash'))).toMatchObject([
      { sense: 'darksight', works: false },
      { sense: 'ultravision', effect: expect.stringContaining('no help in the dark') },
      { sense: 'scent', works: true, effect: expect.stringContaining('blood without a roll') },
    ]);
    game.play(afflict('Ash', 'blinded'));
    expect(senseUses(game.campaign, game.who('Ash')).map(({ works }) => works)).toEqual([false, false, true]);
  });

  test('the blinded fail by sight, attack with disadvantage and are attacked with advantage', () => {
    const game = scene();
    game.play(afflict('Ash', 'blinded'));
    expect(rolled(game, { ...looks, dc: 1 }, [20])).toMatchObject({
      outcome: 'failure',
      faces: [],
      modifiers: [],
    });
    expect(standing(game, listens)).toBe('plain');
    expect(standing(game, { who: 'Ash', subject: attack(false), targetId: 'Bo' })).toBe('disadvantage');
    expect(standing(game, { who: 'Bo', subject: attack(false), targetId: 'Ash' })).toBe('advantage');
  });

  test('in pitch dark a shot has the disadvantage that it has at dusk, unless the archer sees', () => {
    const shot = { who: 'Ash', subject: attack(true), targetId: 'Bo' };
    expect(standing(scene('dim'), shot)).toBe('disadvantage');
    expect(standing(scene('darkness'), shot)).toBe('disadvantage');
    expect(standing(scene('darkness', { darksight: 60 }), shot)).toBe('advantage');
  });

  test('the blinded have no advantage against each other', () => {
    const game = scene();
    game.play(afflict('Ash', 'blinded'), afflict('Bo', 'blinded'));
    expect(standing(game, { who: 'Ash', subject: attack(false), targetId: 'Bo' })).toBe('disadvantage');
  });

  test.each([
    afflict('Ash', 'paralysed'),
    afflict('Ash', 'asleep'),
    { type: 'damage', who: ['Ash'], amount: '99' },
  ])('someone who cannot act fails Reflex saves alone, and is easy to hit (%#)', (command) => {
    const game = scene();
    game.play(command);
    expect(
      ['reflex', 'fortitude', 'will'].map((id) => standing(game, { who: 'Ash', subject: save(id) })),
    ).toEqual(['fails', 'plain', 'plain']);
    expect(standing(game, { who: 'Bo', subject: attack(true), targetId: 'Ash' })).toBe('advantage');
    if (ruleset === 'willpower')
      expect(standing(game, { who: 'Ash', subject: save('athletics') })).toBe('fails');
  });

  test.each([
    ['held', ['disadvantage', 'advantage', 'advantage']],
    ['prone', ['disadvantage', 'advantage', 'plain']],
  ])('for someone %s, their own blow, a blow at them and a shot at them are %j', (conditionId, expected) => {
    const game = scene();
    game.play(afflict('Ash', conditionId));
    expect([
      standing(game, { who: 'Ash', subject: attack(false), targetId: 'Bo' }),
      standing(game, { who: 'Bo', subject: attack(false), targetId: 'Ash' }),
      standing(game, { who: 'Bo', subject: attack(true), targetId: 'Ash' }),
    ]).toEqual(expected);
  });

  test('scent gives advantage on tracking, even in the dark', () => {
    const tracks = { ...looks, tracking: true };
    expect(standing(scene('bright'), tracks)).toBe('plain');
    expect(standing(scene('bright', { scent: 30 }), tracks)).toBe('advantage');
    expect(standing(scene('bright', { scent: 30 }), looks)).toBe('plain');
    expect(standing(scene('darkness'), tracks)).toBe('fails');
    expect(standing(scene('darkness', { scent: 30 }), tracks)).toBe('advantage');
  });

  test('the deafened fail only by hearing', () => {
    const game = scene();
    game.play(afflict('Ash', 'deafened'));
    expect([standing(game, listens), standing(game, looks)]).toEqual(['fails', 'plain']);
  });

  test('poison hinders checks and attacks, and not saves', () => {
    const game = scene();
    game.play(afflict('Ash', 'poisoned'));
    const subjects = [skill('stealth'), attack(false), save('fortitude')];
    expect(subjects.map((subject) => standing(game, { who: 'Ash', subject }))).toEqual([
      'disadvantage',
      'disadvantage',
      'plain',
    ]);
  });

  test('one advantage cancels two disadvantages, and the GM can override them all', () => {
    const game = scene('dim');
    game.play(afflict('Ash', 'poisoned'), afflict('Bo', 'blinded'));
    const shot = { who: 'Ash', subject: attack(true), targetId: 'Bo', dc: 10 };
    const { mode, reasons } = rolled(game, shot, [10]);
    expect(mode).toBe('plain');
    expect(reasons).toEqual(expect.arrayContaining(['Disadvantage: Poisoned', 'Disadvantage: dim light']));
    expect(rolled(game, { ...shot, mode: 'advantage' }, [10]).mode).toBe('advantage');
  });

  test('a charmer’s social checks have advantage until their side attacks', () => {
    const game = scene();
    const targetId = addFoe(game, 'Guard');
    game.play(afflict(targetId, 'charmed', 'Ash'));
    const lie = { who: 'Ash', subject: skill('deception'), targetId };
    expect(standing(game, lie)).toBe('advantage');
    expect(standing(game, { ...lie, who: 'Bo' })).toBe('plain');
    expect(standing(game, { ...lie, subject: skill('stealth') })).toBe('plain');
    rolled(game, { who: 'Bo', subject: attack(false), targetId, dc: 12 }, [2]);
    expect(standing(game, lie)).toBe('plain');
  });
});
