import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { episodeOf } from '../../rules/ailments';
import type { Game } from '../../testing';
import { FAIL, fallIll, giveLevels, nights, onTheRoad, PASS, until, waitingFor } from '../../testing/ailing';
import { complaintsOf } from './complaints';
import { dressed } from '../../testing/gear';

const complaints = (game: Game) => complaintsOf(game.campaign, game.who('Ash'));

describe.each(RULESET_IDS)('complaints under %s', (ruleset) => {
  test('someone well, or protected, has none', () => {
    expect(complaints(onTheRoad(ruleset))).toEqual([]);
    expect(complaints(dressed(onTheRoad(ruleset, {}, { temperature: 'cold' }), 'coldGear'))).toEqual([]);
  });

  test('each cause has its own levels, and says whether rest can remove them and what comes next', () => {
    const game = onTheRoad(ruleset);
    game.play({ type: 'setSupplies', changes: { rations: 0 } });
    fallIll(game);
    nights(game, FAIL, FAIL);
    giveLevels(game, 1);
    expect(complaints(game)).toMatchObject([
      {
        name: 'Hunger',
        levels: 1,
        held: true,
        next: { at: timeOn(7, 18), what: '1d6 Endurance lost, if still without' },
      },
      { cause: 'ordinary', levels: 1, held: false, next: { at: timeOn(4, 6) }, cure: '1 long rest.' },
      { name: 'Fever', levels: 2, held: true, next: { at: timeOn(4, 6) }, cure: '2 successes.' },
    ]);
  });

  test('the second hungry night is tonight while the GM is asked who eats', () => {
    const game = onTheRoad(ruleset);
    game.who('Ash').daysWithout.food = 1;
    game.play(
      { type: 'setSupplies', changes: { rations: 0 } },
      { type: 'setProtocols', changes: { askWhenShort: true, forage: false } },
    );
    game.whole = structuredClone(game.whole);
    game.campaign.clock = timeOn(1, 18);
    game.campaign.prompts.push({ id: 'meal', kind: 'shortage', of: 'food' });
    expect(complaints(game)).toMatchObject([{ name: 'Hunger', next: { at: timeOn(1, 18) } }]);
  });

  test.each(['heat', 'cold'] as const)(
    'the time given for the next save against %s is when the clock stops for it, also overnight',
    (temperature) => {
      const game = onTheRoad(ruleset, {}, { temperature, barren: true });
      for (let save = 0; save < 5; save++) {
        const promised = complaints(game)[0]?.next?.at;
        game.play({ type: 'advance', hours: 48, activity: 'travel' });
        expect([game.campaign.clock, waitingFor(game)]).toEqual([promised, [temperature]]);
        expect(complaints(game)[0]?.next?.at).toBe(game.campaign.clock);
        game.whole = { ...game.whole, passage: null };
        game.roll(PASS);
      }
    },
  );

  test('the chart follows the present bout through a lull, and forgets an old one', () => {
    const game = onTheRoad(ruleset);
    const levels = () => episodeOf(game.campaign, game.who('Ash')).map(({ exhaustion }) => exhaustion);
    giveLevels(game, 2);
    game.play({ type: 'restDays', days: 10 });
    expect(levels()).toEqual([]);
    fallIll(game);
    nights(game, FAIL, PASS, FAIL);
    until(game, 12);
    expect(levels()).toEqual([1, 0, 1, 1]);
  });
});
