import { expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { daysLived } from './days';

test('each day lived has its place or road, its march and its weather, and no day to come has any', () => {
  const game = newGame({ party: [walker('Ann')], legs: [{ miles: 40 }, { miles: 200 }] });
  const [home, inn] = [game.campaign.origin.to.name, game.campaign.legs[0].to.name];
  game.play(
    { type: 'restDays', days: 1 },
    { type: 'setWeather', weather: { name: 'Drizzle', pace: 100, temperature: 'mild' } },
    { type: 'montage', days: 3 },
  );
  const days = daysLived(game.campaign, game.journal, -3, 30);
  expect([...days.keys()]).toEqual([1, 2, 3, 4, 5]);
  expect(days.get(1)).toEqual({ places: [home] });
  expect(days.get(2)).toEqual({
    places: [home],
    road: { from: home, to: inn },
    miles: 25,
    weather: 'Drizzle',
  });
  expect(days.get(3).places).toEqual([inn]);
  expect(days.get(5)).toEqual({ places: [], road: { from: inn }, weather: 'Fair' });
});

test('the days before a split are remembered, whichever group takes the other in', () => {
  const game = newGame({ party: [walker('Ann'), walker('Bo')], legs: [{ miles: 40 }, { miles: 40 }] });
  game.play({ type: 'montage' });
  const before = daysLived(game.campaign, game.journal, 1, 3);
  game.play({ type: 'split', who: ['Bo'] });
  const [first, second] = game.whole.groups.map(({ id }) => id);
  game.play({ type: 'join', groupId: second, otherId: first });
  expect(before.get(2).places).toHaveLength(1);
  expect(daysLived(game.campaign, game.journal, 1, 3)).toEqual(before);
});
