import { expect, test } from 'vitest';
import { byId } from '../../core';
import { newGame } from '../../testing';
import { feverIn, pairAmongTowns, restFor, setFigures } from '../../testing/towns';
import { gatherPack, readPackFile, writePackFile } from './pack';
import { offerOf } from './pack-offer';

test('a region’s pack carries its outbreaks with their days left, their disease and its closed ways', () => {
  const from = pairAmongTowns(['a', 'b', 24], ['b', 'c', 24]);
  setFigures(from, { carriedOneIn: 0 });
  from.play(feverIn('a'), feverIn('c'), { type: 'closeWay', id: 'a-b' }, restFor(4));
  const pack = readPackFile(writePackFile(gatherPack(from.campaign, ['places/a', 'places/b'])));

  const game = newGame();
  game.play({ type: 'unshelve', shelf: 'diseases', id: 'fever' }, restFor(100));
  game.play({ type: 'batch', label: 'Add', commands: offerOf(game.campaign, pack).commands(() => 'theirs') });
  const { outbreaks, world, library } = game.whole;
  expect(outbreaks).toMatchObject([{ stage: 'raging', until: 101 + 10 }]);
  expect(byId(world.places, outbreaks[0].placeId).name).toBe('a');
  expect(byId(library.diseases, outbreaks[0].diseaseId).outbreak.carriedOneIn).toBe(0);
  expect(world.ways).toMatchObject([{ closed: true }]);
  expect(offerOf(game.campaign, pack).items.filter(({ status }) => status !== 'same')).toEqual([]);
});
