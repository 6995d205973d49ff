import { expect, test } from 'vitest';
import { type Game, newGame, walker } from '../../testing';
import { milesTravelled } from '../../world';
import { trapsHere } from './trap-sites';
import { blankTrapDesign } from './traps';

const march = (hours: number) => ({ type: 'advance', hours, activity: 'travel' }) as const;
const here = (game: Game) => trapsHere(game.campaign).map(({ id }) => id);
const waiting = (game: Game) => game.campaign.prompts.map(({ kind }) => kind);

/** A pit, 6 miles along a way of 30 that is walked at 3 miles an hour. */
function pitOnTheWay() {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 30, pace: 24 }] });
  game.play(march(2), { type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) });
  return game;
}

test('a trap is left behind, and stops the clock in secret on the way back', () => {
  const game = pitOnTheWay();
  expect(here(game)).toEqual(['pit']);
  game.play(march(1));
  expect([here(game), waiting(game)]).toEqual([[], []]);
  expect(game.refusalOf({ type: 'springTrap', id: 'pit', victimIds: ['Ash'] })?.message).toContain(
    'not here',
  );

  const entries = game.play({ type: 'turnBack' }, march(2));
  expect([here(game), waiting(game)]).toEqual([['pit'], ['trap']]);
  expect(milesTravelled(game.campaign)).toBeCloseTo(9 + 2.9, 2);
  expect(entries.at(-1)).toMatchObject({ secret: true, event: { type: 'trapNear' } });

  game.play({ type: 'answerTrap', plays: false });
  expect([milesTravelled(game.campaign), waiting(game)]).toEqual([15, []]);
});

test('one that is not armed stops nobody', () => {
  const game = pitOnTheWay();
  game.play({ type: 'setTrapState', id: 'pit', state: 'disarmed' }, march(1), { type: 'turnBack' }, march(2));
  expect([milesTravelled(game.campaign), waiting(game)]).toEqual([15, []]);
});

test('one set at a place ahead is met on arriving', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 6, pace: 24 }, { miles: 30 }] });
  const placeId = game.campaign.legs[0]!.to.id;
  game.play({ type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign), placeId });
  expect(here(game)).toEqual([]);
  game.play(march(4));
  expect([here(game), waiting(game), milesTravelled(game.campaign)]).toEqual([['pit'], ['trap'], 6]);
});
