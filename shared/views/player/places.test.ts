import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { goTo, pairAmong, walk } from '../../testing/crossroads';
import { ROUTE_MOVES } from '../../testing/route-moves';
import { publicEntries } from './entries';
import { nextMomentShown } from './moment';
import { projectForPlayers } from './project';

const valley = () =>
  pairAmong(
    ['home', 'Xford', 12, { name: 'Way 1.' }],
    ['Xford', 'Xport', 48, { name: 'Way 2.' }],
    ['Xford', 'Xmill', 24, { name: 'Way 3.' }],
    ['Xmill', 'Xport', 20, { name: 'Way 4.' }],
    ['Xford', 'Xcave', 6, { name: 'Way 5.' }],
  );
const roadOf = (game) => projectForPlayers(game.campaign, game.journal).road;

test('the players are shown the destination and the ways out only once they know of them', () => {
  const game = valley();
  game.play(goTo('Xport'), walk(4));
  expect(roadOf(game)).toMatchObject({ boundFor: null, waysOut: [{ name: 'Way 1.', to: 'Home' }] });
  game.play(
    { type: 'tellPlayers', list: 'places', id: 'Xport' },
    { type: 'tellPlayers', list: 'ways', id: 'Xford-Xcave' },
  );
  expect(roadOf(game)).toMatchObject({
    boundFor: 'Xport',
    waysOut: [{ name: 'Way 5.', to: null }, { name: 'Way 1.' }],
  });
});

test('on any route, nothing that they are sent names a place or a way that they have not reached or been told of', () => {
  const moves = [
    ...ROUTE_MOVES,
    (_, n) => ({ ...walk(1 + (n % 9)), montage: true }),
    () => ({ type: 'turnBack' }),
  ];
  const evening = fc.array(fc.tuple(fc.constantFrom(...moves), fc.noBias(fc.nat(100_000))), {
    minLength: 20,
    maxLength: 30,
  });
  fc.assert(
    fc.property(evening, (steps) => {
      const game = valley();
      const known = new Set();
      for (const [move, n] of steps) {
        const command = move(game.campaign, n);
        if (game.refusalOf(command)) continue;
        game.play(command);
        const { journey, legs, world } = game.campaign;
        if (command.type === 'tellPlayers' && command.isKnown) known.add(command.id);
        for (const leg of [game.campaign.origin, ...legs.slice(0, journey.behind.length)])
          known.add(leg.to.id).add(leg.name);
        if (journey.progress > 0 || journey.going !== 'waiting') known.add(legs[journey.behind.length].name);
        const sent = JSON.stringify([roadOf(game), publicEntries(game.journal)]);
        for (const { id, name } of [...world.places, ...world.ways])
          if (/^(X|Way)/.test(name) && !known.has(id) && !known.has(name)) expect(sent).not.toContain(name);
      }
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

test('the players see that they have reached a fork while the GM asks them which way', () => {
  const game = valley();
  const morning = nextMomentShown(null, game.campaign, []);
  game.play(goTo('Xford'), walk(8));
  expect(game.campaign.prompts).toMatchObject([{ kind: 'fork' }]);
  const entries = game.journal.map((entry, seq) => ({ ...entry, seq }));
  const { road } = projectForPlayers(nextMomentShown(morning, game.campaign, entries).campaign, entries);
  expect(road).toMatchObject({ where: 'Xford', waysOut: [{ name: 'Way 1.' }] });
});

const numbered = ({ journal }) => journal.map((entry, seq) => ({ ...entry, seq }));

test('another group’s fork does not show as a stopped clock', () => {
  const game = valley();
  game.play({ type: 'split', who: [game.who('Bo').id], placeId: 'Xford' });
  const morning = nextMomentShown(null, game.campaign, numbered(game));
  game.play({ type: 'advance', hours: 8, activity: 'rest' });
  expect(game.whole.groups[1].prompts).toMatchObject([{ kind: 'fork' }]);
  expect(nextMomentShown(morning, game.campaign, numbered(game)).campaign.clock).toBe(timeOn(1, 8));
});
