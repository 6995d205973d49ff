import { expect, test } from 'vitest';
import { newGame, walker } from '../../shared/testing';
import { nextViewed } from './viewed';

/** Ash, who rolls their own dice, is ill in camp, and the GM is looking at the rest. */
function table() {
  const game = newGame({
    party: [walker('Ash', { rollsOwnDice: true }), walker('Bo')],
    legs: [{ miles: 500 }],
  });
  game.play(
    { type: 'split', who: ['Ash'] },
    { type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false },
  );
  const seat = { camp: game.who('Ash').groupId, viewed: { groupId: 'party' } };
  const play = (command) => {
    const before = game.whole;
    game.play({ groupId: seat.viewed.groupId, ...command });
    return (seat.viewed = nextViewed(seat.viewed, before, game.whole)).groupId;
  };
  return { game, seat, play };
}

test('the view goes to the group that stops the clock, and comes back when it is answered', () => {
  const { seat, play } = table();
  expect(play({ type: 'travelDay' })).toBe(seat.camp);
  expect(play({ type: 'answerRolls', rollRest: true })).toBe('party');
});

test('it stays where the GM has put it while the question waits, and a campaign opens on the question', () => {
  const { game, seat, play } = table();
  play({ type: 'travelDay' });
  seat.viewed = { groupId: 'party' };
  expect(play({ type: 'gainOrLose', rations: 1 })).toBe('party');
  expect(nextViewed({}, undefined, game.whole).groupId).toBe(seat.camp);
});
