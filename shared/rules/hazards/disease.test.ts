import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { FEVER, Game, newGame, walker } from '../../testing';
import { causesOf, FAIL, fallIll, nights, onTheRoad, PASS, until, waitingFor } from '../../testing/ailing';

describe.each(RULESET_IDS)('disease under %s', (ruleset) => {
  function ill(changes = {}, others: string[] = []) {
    const game = onTheRoad(
      ruleset,
      {},
      {},
      others.map((name) => walker(name, { rollsOwnDice: true }, ruleset)),
    );
    game.play({ type: 'shelve', diseases: [{ ...FEVER, ...changes }] });
    fallIll(game);
    return game;
  }
  const expose = { type: 'exposeToDisease' as const, who: ['Ash'], diseaseId: 'fever' };

  test('fail, fail, pass, fail, pass is 1, 2, 1, 2, 1 and a cure, and the next rest removes the last level', () => {
    const game = ill();
    expect(nights(game, FAIL, FAIL, PASS, FAIL, PASS)).toEqual([1, 2, 1, 2, 1]);
    expect(game.who('Ash').illnesses).toEqual([]);
    expect(causesOf(game)).toEqual(['ordinary']);
    until(game, 6);
    expect(causesOf(game)).toEqual([]);
  });

  test('in a row, a failure wipes out the success before it', () => {
    const game = ill();
    game.play({ type: 'setRules', changes: { successesInARow: true } });
    nights(game, PASS, FAIL, PASS);
    expect(game.who('Ash').illnesses).toHaveLength(1);
    nights(game, PASS);
    expect(game.who('Ash').illnesses).toEqual([]);
  });

  test('a total on the DC passes, one under fails, and a success counts with no level to remove', () => {
    const game = ill();
    expect(nights(game, 15, 14)).toEqual([0, 1]);
    expect(game.who('Ash').illnesses[0]?.successes).toBe(1);
  });

  test('the save to resist keeps it off, and is not one of the two', () => {
    const game = onTheRoad(ruleset);
    game.play(expose);
    game.roll(PASS);
    expect(game.who('Ash').illnesses).toEqual([]);
    game.play(expose);
    game.roll(FAIL);
    expect(game.who('Ash')).toMatchObject({ illnesses: [{ successes: 0 }], exhaustion: [] });
  });

  test('a disease that allows no save is caught outright', () => {
    const game = onTheRoad(ruleset);
    game.play({ type: 'shelve', diseases: [{ ...FEVER, resistible: false }] }, expose);
    expect(game.who('Ash').illnesses).toHaveLength(1);
  });

  test('bed rest gives advantage only after a whole day without travel', () => {
    const game = ill();
    const modes = [1, 2].map(() => {
      game.play({ type: 'longRest' });
      return game.roll(FAIL)[0]?.roll?.mode;
    });
    expect(modes).toEqual(['plain', 'advantage']);
  });

  test('each dose adds its bonus to one save, while the doses last', () => {
    const game = ill();
    game.play(
      { type: 'setSupplies', changes: { medicine: 1 } },
      { type: 'setProtocols', changes: { giveMedicine: true } },
    );
    expect(nights(game, 13, 13)).toEqual([0, 1]);
    expect(game.campaign.supplies.medicine).toBe(0);
  });

  test('incubation is secret and calls for no saves until it is over', () => {
    const game = onTheRoad(ruleset);
    game.play({ type: 'shelve', diseases: [{ ...FEVER, incubation: '1d4' }] });
    const entries = game.play({ ...expose, save: false, days: 2 });
    expect(entries.map(({ secret }) => secret)).toEqual([true]);
    game.play({ type: 'restDays', days: 10 });
    // It shows at 09:00 on day 3, so the first save is at dawn on day 4.
    expect(game.campaign.clock).toBe(3 * DAY + 6 * HOUR);
    expect(waitingFor(game)).toEqual(['disease']);
  });

  test('companions of a contagious patient save once a day', () => {
    const game = ill({ contagious: true }, ['Bo', 'Cy']);
    until(game, 6);
    expect(waitingFor(game)).toEqual(['disease', 'infection', 'infection']);
    game.roll(FAIL, FAIL, PASS);
    until(game, 6);
    expect(waitingFor(game)).toEqual(['disease', 'disease', 'infection']);
  });

  test.each([
    ['full', undefined],
    ['advantage', 'advantage'],
    ['none', 'plain'],
  ])('a survivor with immunity "%s" meets it again', (immunity, mode) => {
    const game = ill({ immunity });
    nights(game, PASS, PASS);
    game.play({ type: 'restDays', days: 30 }, expose);
    expect(game.campaign.dueRolls.length > 0 ? game.roll(PASS)[0]?.roll?.mode : undefined).toBe(mode);
  });

  test('each of two diseases has its own save, and a success removes only its own level', () => {
    const game = ill();
    game.play({ type: 'shelve', diseases: [{ ...FEVER, id: 'pox', name: 'Pox' }] });
    fallIll(game, 'pox');
    until(game, 6);
    game.roll(FAIL, PASS);
    expect(causesOf(game)).toEqual(['fever']);
  });

  test('the sixth level stops the clock, and nobody has died until the GM says so', () => {
    const game = ill();
    expect(nights(game, FAIL, FAIL, FAIL, FAIL, FAIL, FAIL)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'death', who: 'Ash', cause: 'Fever' }]);
    expect(game.refusalOf({ type: 'longRest' })?.code).toBe('waiting');
    game.play({ type: 'answerDeath', dies: false });
    expect(causesOf(game)).toHaveLength(5);
    expect(game.journal.filter(({ kind }) => kind === 'death')).toEqual([]);
    nights(game, FAIL);
    game.play({ type: 'answerDeath', dies: true });
    expect(game.who('Ash').death?.cause).toBe('Fever');
  });

  test('the dead neither eat nor roll', () => {
    const game = ill({}, ['Bo']);
    const { rations } = game.campaign.supplies;
    game.play({ type: 'kill', who: 'Ash' });
    until(game, 6);
    expect(waitingFor(game)).toEqual([]);
    expect(game.campaign.supplies.rations).toBe(rations - 1);
  });

  test('the app rolls unasked until a failure could kill', () => {
    const game = ill();
    nights(game, FAIL, FAIL, FAIL, FAIL);
    const atFour = new Game(game.campaign);
    nights(game, FAIL);
    for (const each of [atFour, game]) {
      each.play({ type: 'editCharacter', id: 'Ash', changes: { rollsOwnDice: false } });
      until(each, 6);
    }
    expect([waitingFor(atFour), waitingFor(game)]).toEqual([[], ['disease']]);
  });

  test('switched off, it holds no level and calls for no save, not even one that was waiting', () => {
    const game = ill();
    nights(game, FAIL);
    until(game, 6);
    game.play({ type: 'setRules', changes: { hazards: { ...game.campaign.rules.hazards, disease: false } } });
    expect(waitingFor(game)).toEqual([]);
    until(game, 6);
    expect([waitingFor(game), causesOf(game)]).toEqual([[], []]);
  });
});

describe('after a cure', () => {
  function cured() {
    const game = onTheRoad('proficiency');
    fallIll(game);
    game.play({ type: 'cureDisease', who: 'Ash', diseaseId: 'fever' });
    return game;
  }

  test('nobody catches the same disease within 30 days', () => {
    const game = cured();
    const cases = [30 * 24 - 1, 1].map((hours) => {
      game.play({ type: 'advance', hours, activity: 'rest' });
      fallIll(game);
      return game.who('Ash').illnesses.length;
    });
    expect(cases).toEqual([0, 1]);
  });

  test('they can catch it on purpose', () => {
    const game = cured();
    game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', onPurpose: true });
    expect(game.who('Ash').illnesses).toHaveLength(1);
  });

  test('a mild contagion goes round a party once, and dies out', () => {
    const game = newGame({ party: 'ABCDEF'.split('').map((name) => walker(name)) });
    game.play({ type: 'shelve', diseases: [{ ...FEVER, dc: 10, contagious: true, immunity: 'none' }] });
    fallIll(game, 'fever', 'A');
    game.play({ type: 'advance', hours: 60 * 24, activity: 'rest', montage: true });
    const cases = game.journal.flatMap(({ event }) => (event?.type === 'fallsIll' ? event.name : []));
    expect(cases.length).toBeGreaterThan(1);
    expect(cases).toEqual([...new Set(cases)]);
  });
});
