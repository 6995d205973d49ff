import { expect, test } from 'vitest';
import { closuresKnown } from '../../rules/places';
import { firstSample, Game } from '../../testing';
import { goTo } from '../../testing/crossroads';
import { onHexes } from '../../testing/map-moves';
import { feverIn, pairAmongTowns, restFor, setFigures } from '../../testing/towns';
import { regularGrid } from '../../world';
import { mapForPlayers } from './map';
import { projectForPlayers } from './project';

const TELL = { type: 'tellOfOutbreak', placeId: 'a', diseaseId: 'fever' };
const shown = ({ campaign, journal }) => projectForPlayers(campaign, journal).sickness;

test('the players know an outbreak as they last learned of it, until they see for themselves', () => {
  const game = pairAmongTowns(['home', 'a', 12]);
  setFigures(game, { carriedOneIn: 0 });
  game.play(feverIn('a'), restFor(2));
  expect(shown(game)).toEqual([]);
  game.play(TELL, restFor(40));
  expect(shown(game)).toEqual([{ place: 'a', disease: 'Fever', stage: 'raging', day: 3 }]);
  // It is brewing there again, which they cannot see.
  game.play(feverIn('a', 'brewing'), goTo('a'), { type: 'montage' });
  expect(shown(game)).toEqual([]);
});

test('news is each group’s own until they join', () => {
  const game = pairAmongTowns(['home', 'a', 12]);
  game.play(feverIn('a'), { type: 'split', who: ['Bo'] });
  const { groupId } = game.who('Bo');
  game.play({ ...TELL, groupId });
  expect(shown(game)).toEqual([]);
  game.play({ type: 'join', otherId: groupId });
  expect(shown(game)).toMatchObject([{ place: 'a', stage: 'raging' }]);
});

test('their map is as it was until they are told, and again once the place is hidden', () => {
  const game = new Game(onHexes(firstSample('news'), 1));
  const key = { placeId: game.whole.world.places.at(-1).id, diseaseId: 'lantern-pox' };
  const before = mapForPlayers(game.campaign);
  game.play({ type: 'startOutbreak', ...key, stage: 'raging' });
  expect(mapForPlayers(game.campaign)).toEqual(before);
  game.play({ type: 'tellOfOutbreak', ...key });
  expect(mapForPlayers(game.campaign).sickness).toMatchObject([{ stage: 'raging', day: 1 }]);
  game.play({ type: 'tellPlayers', list: 'places', id: key.placeId, isKnown: false });
  expect(mapForPlayers(game.campaign).sickness).toEqual([]);
});

test('a closed way is on their map once they have stood at its end, and stays until they find it open', () => {
  const game = pairAmongTowns(['home', 'a', 12], ['a', 'b', 12]);
  game.play(
    { type: 'layHexes', grid: regularGrid({ shape: 'flat', offset: 'odd' }, 6) },
    ...['home', 'a', 'b'].map((id, at) => ({ type: 'pinPlace', id, at: { x: 14 * at, y: 6 } })),
  );
  const barriers = () => mapForPlayers(game.campaign).barriers;
  const travelTo = (placeId: string) => game.play(goTo(placeId), { type: 'montage' });
  game.play({ type: 'tellPlayers', list: 'ways', id: 'a-b', isKnown: true });
  game.play({ type: 'closeWay', id: 'a-b' });
  expect(barriers()).toEqual([]);
  travelTo('a');
  expect(barriers()).toHaveLength(1);
  expect(projectForPlayers(game.campaign, game.journal).road.waysOut).toContainEqual(
    expect.objectContaining({ isClosed: true }),
  );
  travelTo('home');
  game.play({ type: 'closeWay', id: 'a-b', closed: false });
  expect(barriers()).toHaveLength(1);
  travelTo('a');
  expect(barriers()).toEqual([]);
});

test('the GM tells them of a distant closed way, by the ends that they know, and that it is open again', () => {
  const game = pairAmongTowns(['home', 'a', 12], ['a', 'b', 12]);
  const tell = (): string => {
    game.play({ type: 'tellOfClosure', id: 'a-b' });
    return projectForPlayers(game.campaign, game.journal).feed[0].text;
  };
  game.play({ type: 'tellPlayers', list: 'places', id: 'a', isKnown: true }, { type: 'closeWay', id: 'a-b' });
  expect(closuresKnown(game.campaign)).toEqual([]);
  expect(tell()).toMatch(/^The party hears that .+, from a, is closed$/);
  expect(closuresKnown(game.campaign)).toEqual(['a-b']);
  game.play({ type: 'closeWay', id: 'a-b', closed: false });
  expect(closuresKnown(game.campaign)).toEqual(['a-b']);
  expect(tell()).toMatch(/is open again$/);
  expect(closuresKnown(game.campaign)).toEqual([]);
});
