import { expect, test } from 'vitest';
import { isInDanger, livingBeings } from '../../rules/party';
import { blankTrapDesign, disarmers } from '../../rules/perception';
import { blankCreature } from '../../rules/tables';
import { newGame, walker } from '../../testing';

const trio = () => newGame({ party: ['Ash', 'Bo', 'Cy'].map((name) => walker(name)) });

test('one roll of damage falls only on those who failed the save', () => {
  const game = trio();
  const save = (who, die) => ({ who, subject: { kind: 'save', id: 'reflex' }, dc: 12, dice: [die] });
  game.play({ type: 'check', tests: [save('Ash', 2), save('Bo', 19)] }, { type: 'damageSavers', damage: 5 });
  expect(game.campaign.party.map(({ health, maxHealth }) => maxHealth - health)).toEqual([5, 0, 0]);
});

test('a habit goes to those chosen and leaves the others, but for the dead', () => {
  const game = trio();
  game.play({ type: 'setHabit', habit: 'absent', who: ['Ash', 'Cy'] }, { type: 'kill', who: 'Cy' });
  game.play({ type: 'setHabit', habit: 'absent', who: ['Bo'] });
  expect(game.campaign.party.map(({ absent }) => absent)).toEqual([false, true, true]);
});

test('someone who is down is in danger, and the dead are past it', () => {
  const game = trio();
  game.play({ type: 'damage', who: ['Bo'], amount: '999' }, { type: 'kill', who: 'Cy' });
  expect(game.campaign.party.map(isInDanger)).toEqual([false, true, false]);
  expect(livingBeings(game.campaign).map(({ name }) => name)).toEqual(['Ash', 'Bo']);
});

test('the party is offered a trap to disarm before any foe, the likeliest first', () => {
  const game = trio();
  game.play(
    { type: 'addFoes', bands: [{ creature: blankCreature('imp', 'Imp'), count: 1 }] },
    { type: 'addCondition', who: ['Ash'], conditionId: 'poisoned' },
    { type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) },
  );
  const names = disarmers(game.campaign, game.campaign.world.traps[0]).map(
    ({ prepared }) => prepared.being.name,
  );
  expect(names).toEqual(['Bo', 'Cy', 'Ash', 'Imp']);
});
