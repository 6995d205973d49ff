import { expect, test } from 'vitest';
import { COACH, pairOn } from '../../testing/travelling';
import { warningsOf } from './warnings';
import { dressed } from '../../testing/gear';

const coldWarnings = ({ campaign }) => warningsOf(campaign).filter((text) => text.includes('cold'));

test('the plan warns of cold country ahead, until they have tents or gear', () => {
  const game = pairOn({}, { name: 'the pass', temperature: 'cold' });
  dressed(game, 'coldGear', ['Ann']);
  expect(coldWarnings(game)).toEqual([expect.stringMatching(/on the pass.* for Bo\./)]);
  game.play({ type: 'setCampGear', use: 'tents', has: true });
  expect(coldWarnings(game)).toEqual([]);
  expect(coldWarnings(pairOn({ temperature: 'cold', transport: COACH }))).toEqual([]);
});

test.each([
  [5, 1],
  [4, 0],
])('a season with %i cold days in 20 gives %i warning', (weight, warnings) => {
  const game = pairOn({ climateId: 'hills' });
  const spring = [
    { name: 'Frost', pace: 100, temperature: 'cold', weight },
    { name: 'Sun', pace: 100, temperature: 'mild', weight: 20 - weight },
  ];
  game.whole.library.climates.push({ id: 'hills', name: 'Hills', seasons: { spring } });
  expect(coldWarnings(game)).toHaveLength(warnings);
});

test.each([
  [{ barren: true }, 'no fuel to warm up by'],
  [{ terrain: 'sea' }, 'no shelter aboard'],
])('with tents, it still warns of cold on %j', (leg, lack) => {
  const game = pairOn({ temperature: 'cold', ...leg });
  game.play({ type: 'setCampGear', use: 'tents', has: true });
  expect(coldWarnings(game)).toEqual([expect.stringContaining(`${lack} and no cold gear for Ann and Bo.`)]);
});
