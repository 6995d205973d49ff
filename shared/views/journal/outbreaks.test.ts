import { expect, test } from 'vitest';
import { goTo } from '../../testing/crossroads';
import { feverIn, pairAmongTowns } from '../../testing/towns';
import { recapOf } from './recap';

test('the players’ recap tells of the outbreak that they found, and not of the one that was brewing', () => {
  const game = pairAmongTowns(['home', 'Eelgate', 6], ['Eelgate', 'Saltmere', 6]);
  game.whole.library.diseases = [{ ...game.whole.library.diseases[0], dc: 1 }];
  game.play(feverIn('Eelgate'), feverIn('Saltmere', 'brewing'), goTo('Saltmere'), { type: 'montage' });
  const scope = { of: 'journey', number: 1, label: 'Journey 1' };
  const [{ story }] = recapOf(game.campaign, game.journal, scope, 'players').days;
  const words = story.map(({ text }) => text).join(' ');
  expect(words).toMatch(
    /finds that Fever is raging in Eelgate.*keeps apart from Eelgate.*arrives at Saltmere/,
  );
  expect(words.match(/Fever/g)).toHaveLength(1);
});

test('a party that goes in, keeps apart and goes in again is told to have gone in last', () => {
  const game = pairAmongTowns(['home', 'Eelgate', 6]);
  game.play(feverIn('Eelgate'), goTo('Eelgate'), { type: 'montage' });
  game.play(...[false, true, false].map((isApart) => ({ type: 'keepApart', isApart })));
  const scope = { of: 'journey', number: 1, label: 'Journey 1' };
  const { story } = recapOf(game.campaign, game.journal, scope, 'players').days.at(-1);
  expect(story.map(({ text }) => text).join(' ')).toMatch(/goes into Eelgate\.$/);
});
