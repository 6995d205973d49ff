import { describe, expect, test } from 'vitest';
import { FEVER } from '../../testing';
import { COACH, DAY_ON, pairOn } from '../../testing/travelling';
import { milesTravelled } from '../../world';
import { levelOf } from '../ailments';

const miles = (game) => milesTravelled(game.campaign);

/** The party stops at two levels, and Ann has these. */
function annWith(causes, leg = {}) {
  const game = pairOn({ miles: 200, pace: 20, ...leg });
  game.campaign.protocols.bedRestAt = 2;
  game.who('Ann').exhaustion = causes.map((cause) => levelOf(cause));
  return game;
}

describe('the bed-rest protocol', () => {
  test.each(['ordinary', 'cold'])('halts for %s exhaustion until a night has eased it', (cause) => {
    const game = annWith([cause, cause]);
    game.play(DAY_ON);
    expect([miles(game), game.who('Ann').exhaustion.length]).toEqual([0, 1]);
    game.play(DAY_ON);
    expect(miles(game)).toBe(20);
  });

  test('does not halt one level short', () => {
    const game = annWith(['ordinary']);
    game.play(DAY_ON);
    expect(miles(game)).toBe(20);
  });

  test('halts for someone ill, whose save then has bed rest', () => {
    const game = annWith([]);
    const ann = game.who('Ann');
    ann.rollsOwnDice = true;
    ann.illnesses = [{ diseaseId: FEVER.id, onsetAt: null, successes: 0, dosed: false }];
    ann.exhaustion = [levelOf('disease', FEVER.id), levelOf('disease', FEVER.id)];
    game.play(DAY_ON);
    expect(miles(game)).toBe(0);
    expect(game.campaign.dueRolls).toMatchObject([{ who: 'Ann', against: 'disease', bedRest: true }]);
  });

  test.each(['hunger', 'thirst', 'heat', 'cold'])(
    'marches on through %s that a halt cannot ease',
    (cause) => {
      const game = annWith([cause, cause], { temperature: 'cold' });
      game.campaign.rules.figures.coldDc = 1;
      game.play(DAY_ON);
      expect(miles(game)).toBe(20);
    },
  );

  test('halts neither for someone in another group nor on a transport', () => {
    const left = annWith(['ordinary', 'ordinary']);
    left.play({ type: 'split', who: ['Ann'] }, DAY_ON);
    expect(miles(left)).toBe(20);

    const aboard = annWith(['ordinary', 'ordinary'], { transport: COACH });
    aboard.campaign.journey.going = 'aboard';
    aboard.play(DAY_ON);
    expect(miles(aboard)).toBe(40);
  });
});
