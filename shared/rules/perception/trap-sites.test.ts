import { expect, test } from 'vitest';
import { type Game, newGame, walker } from '../../testing';
import { milesTravelled, STEPS_PER_MILE } from '../../world';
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

test('another group comes upon it too', () => {
  const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 30, pace: 24 }] });
  const { to } = game.campaign.legs[0]!;
  game.play({ type: 'split', who: ['Bo'] }, march(2));
  game.play({ type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) }, march(1));
  const groupId = game.whole.groups[1]!.id;
  game.play({ type: 'goTo', placeId: to.id, groupId }, { ...march(3), groupId });
  expect(game.whole.groups.map(({ prompts }) => prompts.map(({ kind }) => kind))).toEqual([[], ['trap']]);
});

test('it is still in the scene when its way is lengthened, or the spot is named', () => {
  const game = pitOnTheWay();
  game.play({ type: 'editWay', id: game.campaign.legs[0]!.wayId!, changes: { miles: 50 } });
  expect(here(game)).toEqual(['pit']);
  game.play(march(1), { type: 'turnBack' }, march(2), { type: 'answerTrap', plays: true });
  game.play({ type: 'stopHere', name: 'The pit' });
  expect(here(game)).toEqual(['pit']);
});

test('the last stretch of a march does not jump over it', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 24.7, pace: 24 }] });
  game.play({ type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) });
  game.whole.world.traps[0]!.at = {
    wayId: game.campaign.legs[0]!.wayId!,
    steps: Math.round(24.4 * STEPS_PER_MILE),
  };
  game.play(march(26));
  expect([here(game), waiting(game)]).toEqual([['pit'], ['trap']]);
});

test('removing its way takes it too', () => {
  const game = pitOnTheWay();
  const id = game.campaign.legs[0]!.wayId!;
  game.play({ type: 'montage' }, { type: 'startJourney' }, { type: 'removeWay', id });
  expect(game.whole.world.traps).toEqual([]);
});
