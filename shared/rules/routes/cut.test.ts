import { describe, expect, test } from 'vitest';
import { goTo, routeInWords, pairAmong, walk, whereIs } from '../../testing/crossroads';
import { COACH } from '../../testing/travelling';
import { campaignOf, milesTravelled, positionOf, STEPS_PER_MILE } from '../../world';
import { blankTrapDesign } from '../perception';

const STOP = { type: 'stopHere', name: 'Cairn' };
const MONTAGE = { type: 'montage' };
const waysOf = ({ whole: { world } }) => {
  const nameOf = (id) => world.places.find((place) => place.id === id).name;
  return world.ways.map(({ fromId, toId, miles }) => `${nameOf(fromId)} ${miles} ${nameOf(toId)}`);
};

describe('stopping and naming the place', () => {
  test.each([
    ['home', 'port', ['Home 9 Cairn', 'Cairn 21 port']],
    ['port', 'home', ['port 21 Cairn', 'Cairn 9 Home']],
  ])('splits a way from %s to %s, and the route goes on', (from, to, ways) => {
    const game = pairAmong([from, to, 30, { own: { dry: true } }]);
    game.play(goTo('port'), walk(3), STOP);
    expect([whereIs(game), routeInWords(game), waysOf(game)]).toEqual(['Cairn', ['21 port'], ways]);
    expect(game.whole.world.places.at(-1).water).toBe(false);
    game.play(MONTAGE, goTo('home'));
    expect(routeInWords(game)).toEqual(['21 Cairn', '9 Home']);
  });

  test('works on the way back, and at the very point of turning', () => {
    const game = pairAmong(['home', 'port', 30]);
    game.play(goTo('port'), walk(4), goTo('home'), STOP, walk(1), { ...STOP, name: 'Oak' });
    expect(waysOf(game)).toEqual(['Home 9 Oak', 'Cairn 18 port', 'Oak 3 Cairn']);
    expect([routeInWords(game), milesTravelled(game.campaign)]).toEqual([['9 Home'], 15]);
  });

  test('is refused at a place', () => {
    expect(pairAmong(['home', 'port', 30]).refusalOf(STOP).message).toBe('The party is at Home already.');
  });

  test('leaves a trap where it was', () => {
    const game = pairAmong(['home', 'port', 30]);
    game.play(goTo('port'), walk(4), { type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) });
    game.play(goTo('home'), walk(3), STOP);
    const { ways, traps } = game.whole.world;
    expect(traps[0].at).toEqual({ wayId: ways[1].id, steps: 9 * STEPS_PER_MILE });
  });

  test.each([
    [3, ['9 Cairn', '21 port'], 0, 3],
    [9, ['21 port'], 1, 0],
    [15, ['21 port'], 1, 6],
  ])('leaves another group at mile %i where it was, and bound where it was', (mile, legs, part, along) => {
    const game = pairAmong(['home', 'port', 30]);
    game.play(goTo('port'), walk(3));
    const other = { ...structuredClone(game.whole.groups[0]), id: 'other' };
    other.journey.progress = mile * STEPS_PER_MILE;
    game.whole.groups.push(other);
    game.who('Bo').groupId = 'other';
    game.play(STOP);
    const campaign = campaignOf(game.whole, 'other');
    const { ways, places } = game.whole.world;
    expect([routeInWords({ campaign }), milesTravelled(campaign)]).toEqual([legs, mile]);
    expect(positionOf(campaign)).toEqual(
      along ? { wayId: ways[part].id, steps: along * STEPS_PER_MILE } : { placeId: places.at(-1).id },
    );
  });

  test('does not make passengers pay again', () => {
    const game = pairAmong(['home', 'port', 80, { transport: COACH }]);
    game.campaign.supplies.purse = 100;
    game.play(goTo('port'), walk(4), STOP, MONTAGE);
    expect([whereIs(game), game.campaign.supplies.purse]).toEqual(['port', 70]);
  });
});

describe('a detour', () => {
  const RUIN = { type: 'detour', name: 'Ruin', miles: 6 };

  test('from the middle of a way goes there, comes back and goes on, and only the ruin stops the clock', () => {
    const game = pairAmong(['home', 'ford', 30, { countryId: 'swamp' }], ['ford', 'port', 10]);
    game.play(goTo('port'), walk(3), RUIN);
    expect(routeInWords(game)).toEqual(['6 Ruin', '6 Fork on home-ford', '21 ford', '10 port']);
    expect(game.whole.world.ways.at(-1).countryId).toBe('swamp');
    game.play({ type: 'travelUntilEvent' });
    expect(whereIs(game)).toBe('Ruin');
    game.play({ type: 'travelUntilEvent' });
    expect(whereIs(game)).toBe('ford');
  });

  test('with no route comes back to where it began', () => {
    const game = pairAmong();
    game.play(RUIN);
    expect(routeInWords(game)).toEqual(['6 Ruin', '6 Home']);
  });

  test('to a known place makes no way, and rejoins the route by the quickest', () => {
    const game = pairAmong(['home', 'port', 30], ['home', 'mill', 20], ['mill', 'port', 20]);
    game.play(goTo('port'), { type: 'detour', placeId: 'mill' });
    expect([routeInWords(game), game.whole.world.ways.length]).toEqual([['20 mill', '20 port'], 3]);
  });

  test('is left out in turning back', () => {
    const game = pairAmong(['home', 'port', 30]);
    game.play(goTo('port'), walk(3), RUIN, MONTAGE, { type: 'turnBack' });
    expect(routeInWords(game)).toEqual(['21 Fork on home-port', '9 Home']);
  });
});
