import { expect, test } from 'vitest';
import { newGame, sheetWith, walker } from '../../testing';

const edit = (changes) => ({ type: 'editCharacter', id: 'Ash', changes });

test('raising full health keeps the unhurt at full, and leaves wounds as they are', () => {
  const game = newGame({ party: [walker('Ash')] });
  game.play(edit({ maxHealth: 20 }));
  expect(game.who('Ash').health).toBe(20);
  game.play({ type: 'damage', who: ['Ash'], amount: '5' }, edit({ maxHealth: 30 }));
  expect(game.who('Ash').health).toBe(15);
  game.play(edit({ maxHealth: 8 }));
  expect(game.who('Ash').health).toBe(8);
  expect(game.refusalOf(edit({ health: 9 }))?.message).toMatch(/full health is 8/);
});

test('a change of Resolve keeps count of the Willpower already spent', () => {
  const resolve = (value) => edit({ sheet: sheetWith('willpower', { skills: { resolve: value } }) });
  const game = newGame({ ruleset: 'willpower', party: [walker('Ash', {}, 'willpower')] });
  game.play(resolve(3), edit({ willpower: 1 }), resolve(4));
  expect(game.who('Ash').willpower).toBe(2);
  game.play(resolve(-1));
  expect(game.who('Ash').willpower).toBe(0);
});

test('an edit cannot bring someone to Endurance 0 unnoticed', () => {
  const game = newGame({ party: [walker('Ash', { enduranceLost: { hunger: 4, thirst: 0, cold: 0 } })] });
  const endurance = (score) => edit({ sheet: sheetWith('proficiency', { scores: { endurance: score } }) });
  expect(game.refusalOf(endurance(4))?.message).toMatch(/lost that much Endurance/);
  expect(game.refusalOf(endurance(5))).toBeUndefined();
});

test('a sheet of the other game is refused', () => {
  const game = newGame({ party: [walker('Ash')] });
  expect(game.refusalOf(edit({ sheet: sheetWith('willpower', {}) }))?.message).toMatch(
    /plays Proficiency d20/,
  );
});

test('an edit leaves a line in the GM’s journal', () => {
  const [entry] = newGame({ party: [walker('Ash')] }).play(edit({ defence: 15 }));
  expect(entry).toMatchObject({ text: 'The GM changes Ash’s defence to 15', secret: true });
});

test.each([
  ['proficiency', { scores: { might: 14 } }, 'Might from 10 to 14'],
  ['proficiency', { skills: ['stealth'] }, 'skills (gains Stealth)'],
  ['willpower', { skills: { wits: -1 } }, 'Wits from 0 to -1'],
])('the journal says what changed on a %s sheet: %j', (ruleset, changes, words) => {
  const game = newGame({ ruleset, party: [walker('Ash', { sheet: sheetWith(ruleset, {}) }, ruleset)] });
  const [entry] = game.play(edit({ sheet: sheetWith(ruleset, changes) }));
  expect(entry.text).toBe(`The GM changes Ash’s ${words}`);
});

test('a disease caught on purpose allows no save, and the journal says so', () => {
  const game = newGame({ party: [walker('Ash')] });
  const entries = game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', onPurpose: true });
  expect(entries.map(({ text }) => text)).toEqual([
    'Ash sets out to catch Fever',
    'Ash falls ill with Fever',
  ]);
});
