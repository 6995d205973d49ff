import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attacksOf, attackTest } from '../../rules/fights';
import { blankRow } from '../../rules/tables';
import { forageTest } from '../../rules/travel';
import { applySoundly, Game, newGame, walker } from '../../testing';
import { FAIL, fallIll, nights, onTheRoad, PASS } from '../../testing/ailing';
import { pairOnHexes } from '../../testing/hex-world';
import { evenings } from '../../testing/random-play';
import { stop } from '../../testing/route';
import { eveningWith, wolves } from '../../testing/secrets';
import { tableOf } from '../../testing/tables';
import { campaignOf, campaignsOf, milesTravelled } from '../../world';
import { recapOf, recapScopes } from './recap';
import { recapMarkdown } from './recap-formats';

const JOURNEY = { of: 'journey', number: 1, label: 'Journey 1' } as const;
const recap = (game, audience = 'players', scope = JOURNEY) =>
  recapOf(game.campaign, game.journal, scope, audience);
const stories = (...of) => recap(...of).days.map(({ story }) => story.map(({ text }) => text).join(' '));

describe('a recap', () => {
  it('closes a journey with every group, whether it has begun another or not', () => {
    const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 5 }], rations: 8 });
    game.play({ type: 'montage' }, { type: 'split', who: ['Bo'] });
    for (const { id: groupId } of game.whole.groups) {
      game.play({ type: 'startJourney', groupId });
      expect(recap(game, 'gm').closing).toEqual(expect.arrayContaining(['Ash: well.', 'Bo: well.']));
    }
  });

  it('tells of sighting a place only if the party does not reach it that day', () => {
    const game = newGame({ party: [walker('Ash')], legs: [{ miles: 5, to: stop('Ford') }], rations: 8 });
    const [first] = game.play({ type: 'montage' });
    game.journal.unshift({
      ...first,
      quiet: false,
      results: [],
      event: { type: 'sighted', places: ['Ford', 'Tower'] },
    });
    expect(stories(game)[0]).toMatch(/comes in sight of Tower\b.*arrives at Ford/);
  });

  it('names a hex that the party passes through', () => {
    const game = pairOnHexes();
    game.campaign.supplies.rations = 4;
    const step = [
      { type: 'stepTo', side: 1 },
      { type: 'advance', hours: 2, activity: 'travel' },
    ];
    game.play(...step, ...step);
    expect(stories(game)[0]).toContain('passes through hex 0201.');
  });

  it('tells the weather, places and miles of each day', () => {
    const legs = [
      { miles: 5, pace: 20, to: stop('Ford') },
      { miles: 25, pace: 20, to: stop('Keep') },
    ];
    const game = newGame({ party: [walker('Ash')], legs, rations: 5 });
    game.campaign.origin.to.name = 'Home';
    game.play(
      { type: 'setWeather', weather: { name: 'Sleet', pace: 50, temperature: 'mild' } },
      { type: 'rollDice', dice: '3d6' },
      { type: 'montage', days: 2 },
    );
    expect(recapMarkdown(recap(game)).split('\n\n')).toEqual([
      '# Test: Journey 1',
      'Days 1 to 2.',
      '## Day 1 · 1 Thaw · Sleet, slow going',
      'The party leaves Home and passes through Ford. The day’s travel comes to 10 mi.',
      '## Day 2 · 2 Thaw',
      'The party covers 20 mi and arrives at Keep.',
      '## Where the party stands',
      '- The party is at Keep, having come 30 mi from Home.\n- Ash: well.\n- Supplies: 4 rations.\n',
    ]);
  });

  it('follows an illness to its cure, without the rolls', () => {
    const game = onTheRoad('proficiency');
    fallIll(game);
    nights(game, FAIL, PASS, PASS);
    const told = stories(game);
    expect(told[0]).toContain('Ash falls ill with Fever.');
    expect(told[1]).toContain('Ash weakens from Fever (exhaustion 1).');
    expect(told[2]).toContain('Ash rallies against Fever (no exhaustion left).');
    expect(told[3]).toBe('Ash is cured of Fever.');
  });

  it('says once what befalls several', () => {
    const game = newGame({ party: ['Ash', 'Bea', 'Cy'].map((name) => walker(name)) });
    game.play({ type: 'exposeToDisease', who: ['Ash', 'Bea', 'Cy'], diseaseId: 'fever', save: false });
    expect(stories(game)).toEqual(['Ash, Bea and Cy fall ill with Fever.']);
  });

  it('sums up a fight', () => {
    const game = newGame({ party: [walker('Ash', { maxHealth: 9, health: 9 })] });
    game.play({ type: 'startFight', bands: wolves(2, { maxHealth: 5 }) }, { type: 'rollInitiative' });
    const foes = game.campaign.scene.foes.map(({ id }) => id);
    game.play(
      ...Array.from({ length: 3 }, () => ({ type: 'nextTurn' })),
      { type: 'damage', who: ['Ash'], amount: '2' },
      { type: 'damage', who: foes, amount: '5' },
      { type: 'endFight' },
    );
    expect(stories(game)).toEqual([
      'The party meets 2 wolves and fights for 2 rounds. Ash is wounded. Wolf 1 and Wolf 2 fall.',
    ]);
  });

  it('gives the GM the encounters that were played, and not those set aside', () => {
    const game = newGame();
    const rows = ['Eels', 'Herons', 'Fog'].map((text, n) => ({ ...blankRow(n + 1, n + 1), text }));
    game.play(
      { type: 'shelve', tables: [{ id: 't', name: 'Fens', die: '1d3', rows }] },
      { type: 'rollEncounter', tableId: 't', totals: [1] },
      { type: 'rerollEncounter', totals: [2] },
      { type: 'acceptEncounter' },
      { type: 'rollEncounter', tableId: 't', totals: [3] },
      { type: 'dismissEncounter' },
    );
    expect(recap(game, 'gm').days[0].story).toEqual([{ text: 'Herons.', secret: true }]);
    expect(stories(game)).toEqual([]);
  });

  it('keeps to its game session, with a note written later about one of its days', () => {
    const game = newGame({ party: [walker('Ash', { notes: 'A spy' })], legs: [{ miles: 200 }] });
    game.play(
      { type: 'startSession' },
      { type: 'montage', days: 2 },
      { type: 'startSession' },
      { type: 'travelDay' },
      { type: 'note', text: 'It rained frogs.', day: 1, secret: false },
    );
    const [second, first] = recapScopes(game.journal);
    expect([second.label, first.label]).toEqual(['Game session 2', 'Game session 1']);
    expect(recap(game, 'players', first).days.map(({ day, notes }) => [day, notes.length])).toEqual([
      [1, 1],
      [2, 0],
    ]);
    expect(recap(game, 'players', second).days.map(({ day }) => day)).toEqual([3]);
    expect(recap(game, 'gm', first).appendix).toEqual([{ name: 'Ash', markdown: 'A spy' }]);
    expect(recap(game, 'players', first).appendix).toEqual([]);
  });
});

const pair = (setting = {}) =>
  newGame({
    party: ['Ash', 'Bea'].map((name) => walker(name, { maxHealth: 9, health: 9 })),
    rations: 10,
    ...setting,
  });
const climb = (who, die) => ({ who, subject: { kind: 'skill', id: 'athlete' }, dc: 12, dice: [die] });

describe('checks in a recap', () => {
  it('are told by how they came out, unless they were secret or had no DC', () => {
    const game = pair();
    game.play(
      { type: 'check', tests: [climb('Ash', 13), climb('Bea', 5)] },
      { type: 'check', tests: [climb('Bea', 13)], secret: true },
      { type: 'check', tests: [{ ...climb('Ash', 5), dc: null }] },
      { type: 'check', tests: [climb('Ash', 13), climb('Bea', 5)], purpose: { kind: 'teamwork' } },
    );
    expect(stories(game)).toEqual([
      'Ash passes the Athlete check. Bea fails the Athlete check. The party passes the Athlete check as a team.',
    ]);
  });

  it('are told only as they were last rerolled', () => {
    const game = pair();
    game.play(
      { type: 'check', tests: [climb('Ash', 5), climb('Bea', 13)] },
      { type: 'rerollCheck', who: 'Ash', dice: [6] },
      { type: 'rerollCheck', who: 'Ash', dice: [13] },
    );
    expect(stories(game, 'gm')).toEqual(['Bea and Ash pass the Athlete check.']);
  });

  it('do not tell of a find that was overruled', () => {
    const game = pair();
    const tests = ['Ash', 'Bea'].map((who) => ({ ...forageTest(game.campaign, who), dice: [19], amount: 3 }));
    game.play(
      { type: 'check', purpose: { kind: 'forage' }, tests },
      { type: 'overruleCheck', who: 'Ash', outcome: 'failure' },
    );
    expect(stories(game)).toEqual(['Bea forages and finds 3 rations. Ash forages and finds nothing.']);
  });
});

describe('encounters in a recap', () => {
  function offered() {
    const game = pair();
    game.play(
      { type: 'shelve', tables: [tableOf('Fens', 'd6', [1, 6, 'Howls in the fog'])] },
      { type: 'rollEncounter', tableId: 'Fens' },
    );
    return game;
  }

  it('name the foes that came out of hiding, and no other', () => {
    const game = pair();
    game.play({ type: 'shelve', creatures: [wolves(1)[0].creature] });
    game.play({ type: 'startFight', bands: wolves(3), hidden: true }, { type: 'rollInitiative' });
    for (const wolf of game.campaign.scene.foes.slice(0, 2)) {
      const test = attackTest(wolf, attacksOf(wolf)[0], game.who('Ash'));
      game.play({ type: 'check', purpose: { kind: 'attack' }, tests: [{ ...test, dice: [2] }] });
    }
    game.play({ type: 'endFight', outcome: 'They flee' });
    expect(stories(game)).toEqual(['The party meets 2 wolves and fights for 1 round. They flee.']);
  });

  it('tell as one meeting the foes that a settled fight brings out of hiding', () => {
    const game = pair();
    game.play({ type: 'shelve', creatures: [wolves(1)[0].creature] });
    game.play({ type: 'startFight', bands: wolves(2), hidden: true }, { type: 'rollInitiative' });
    const [wolf] = game.campaign.scene.foes;
    const test = attackTest(wolf, attacksOf(wolf)[0], game.who('Ash'));
    game.play(
      { type: 'check', purpose: { kind: 'attack' }, tests: [{ ...test, dice: [2] }] },
      { type: 'settleFight' },
    );
    expect(stories(game)[0].match(/meets [^.]*/g)).toEqual([
      expect.stringMatching(/^meets 2 wolves and fights/),
    ]);
  });

  it.each([
    ['fought', 'fights'],
    ['talked', 'talks its way through'],
    ['avoided', 'avoids a fight'],
  ])('tell one that was %s, from its prompt as from the tracker', (ending, words) => {
    const [quick, tracked] = [offered(), offered()];
    const end = { ending, outcome: 'It costs a ham.' };
    quick.play({ type: 'acceptEncounter', bands: wolves(2), ...end });
    tracked.play({ type: 'acceptEncounter', bands: wolves(2) }, { type: 'endFight', ...end });
    for (const game of [quick, tracked])
      expect(stories(game)).toEqual([`The party meets 2 wolves and ${words}. It costs a ham.`]);
  });

  it('leave out one that never happened, and keep the one before', () => {
    const game = offered();
    game.play(
      { type: 'acceptEncounter', bands: wolves(1), ending: 'talked' },
      { type: 'rollEncounter', tableId: 'Fens' },
      { type: 'acceptEncounter', bands: wolves(2), tell: true },
      { type: 'rollInitiative' },
      { type: 'damage', who: ['Ash'], amount: '1' },
      { type: 'dismissFight' },
    );
    expect(stories(game, 'gm')).toEqual([
      'Howls in the fog. The party meets Wolf and talks its way through.',
    ]);
  });

  it('have a row that was shared with the players once', () => {
    const game = offered();
    game.play({ type: 'acceptEncounter', tell: true });
    expect(recap(game, 'gm').days[0].story).toEqual([{ text: 'Howls in the fog.', secret: false }]);
  });

  it('tell one without creatures, but not what the table said of it', () => {
    const game = offered();
    game.play({ type: 'acceptEncounter', ending: 'avoided' });
    expect(stories(game)).toEqual(['The party avoids an encounter.']);
  });

  it('say of someone who went down only that, whatever befell them after', () => {
    const game = pair();
    const hit = (amount) => ({ type: 'damage', who: ['Ash'], amount });
    game.play({ type: 'startFight' }, { type: 'rollInitiative' }, hit('4'), hit('5'), hit('1'), {
      type: 'endFight',
    });
    expect(stories(game)).toEqual(['The party fights for 1 round. Ash goes down.']);
  });

  it('call no wound a fight', () => {
    const game = pair();
    game.play({ type: 'damage', who: ['Ash'], amount: '9' });
    expect(stories(game)).toEqual(['Ash takes 9 damage and goes down.']);
  });
});

describe('the miles of a recap', () => {
  const marching = () => pair({ legs: [{ miles: 200, pace: 24 }] });

  it('count a march cut short by a rest, and one that is still under way', () => {
    const game = marching();
    game.campaign.origin.to.name = 'Home';
    game.play(
      { type: 'advance', hours: 3, activity: 'travel' },
      { type: 'advance', hours: 21, activity: 'rest' },
      { type: 'advance', hours: 1, activity: 'travel' },
    );
    expect(stories(game)).toEqual(['The party leaves Home and covers 9 mi.', 'The party covers 3 mi.']);
  });

  it('are told together for days with nothing else', () => {
    const game = marching();
    game.play({ type: 'montage', days: 4 });
    expect(recapMarkdown(recap(game))).toContain('## Days 2 to 4\n\nThe party covers 72 mi.');
  });

  it('add up to the distance travelled, whatever is played', () => {
    const check = fc.property(evenings, ({ start, moves }) => {
      const game = new Game(start());
      const travelled = new Map();
      for (const move of moves) {
        const before = campaignsOf(game.campaign).map((group) => [group.groupId, milesTravelled(group)]);
        // The recap is of the first journey, so no other is begun.
        const { campaign } = applySoundly(game.whole, move(game.whole));
        if (campaign?.groups.every(({ journey }) => journey.number === 1)) game.play(move(game.whole));
        for (const [id, miles] of before)
          if (game.whole.groups.some((group) => group.id === id))
            travelled.set(id, (travelled.get(id) ?? 0) + milesTravelled(campaignOf(game.whole, id)) - miles);
      }
      const told = [
        ...stories(game, 'gm')
          .join(' ')
          .matchAll(/(?:covers|comes to) ([\d.]+) mi/g),
      ];
      const sum = told.reduce((miles, [, more]) => miles + Number(more), 0);
      const total = [...travelled.values()].reduce((miles, more) => miles + more, 0);
      // Each group's miles are rounded to a tenth, and so is the point at which it split off.
      expect(Math.abs(sum - total)).toBeLessThan(0.101 * travelled.size - 0.05);
    });
    fc.assert(check, { seed: 1, numRuns: 8, endOnFailure: true });
  });
});

describe('the sentences of a recap', () => {
  it('hold two clauses at most, and count what is repeated', () => {
    const game = pair({
      legs: [
        { miles: 3, pace: 24, to: stop('Fork') },
        { miles: 99, pace: 24 },
      ],
    });
    game.campaign.origin.to.name = 'Port';
    game.campaign.supplies.purse = 200;
    const toll = { type: 'gainOrLose', purse: -14 };
    game.play({ type: 'advance', hours: 0.5, activity: 'travel' }, toll, toll, { type: 'travelDay' });
    expect(stories(game)).toEqual([
      'The party leaves Port and loses 14 coins twice. It passes through Fork. The day’s travel comes to 24 mi.',
    ]);
  });

  it('quote an entry of the first release', () => {
    const game = pair();
    const old = { at: 30_000, session: 0, journey: 1, who: [], secret: false, quiet: false };
    game.journal.push(
      { ...old, kind: 'travel', text: 'The party halts after 24 mi', consequences: [] },
      { ...old, kind: 'ailment', text: 'Ash wakes rested', consequences: ['Exhaustion falls to 0'] },
    );
    expect(stories(game)).toEqual(['The party halts after 24 mi. Ash wakes rested (Exhaustion falls to 0).']);
  });
});

describe('the end of a recap', () => {
  it('is how things stood when its game session or journey ended', () => {
    const game = pair({ legs: [{ miles: 48, pace: 24, to: stop('Keep') }], rations: 10 });
    game.campaign.origin.to.name = 'Home';
    game.play(
      { type: 'startSession' },
      { type: 'montage', days: 1 },
      { type: 'damage', who: ['Ash'], amount: '2' },
      { type: 'startSession' },
      { type: 'heal', who: ['Ash'], amount: '2' },
      { type: 'travelUntilEvent' },
      { type: 'startJourney' },
      { type: 'setSupplies', changes: { rations: 1, purse: 5 } },
    );
    const closing = (of, number) => recap(game, 'players', { of, number, label: '' }).closing;
    expect(closing('session', 1)).toEqual([
      'The party is 24 mi beyond Home.',
      'Ash: health 7 of 9.',
      'Bea: well.',
      'Supplies: 8 rations.',
    ]);
    expect(closing('journey', 1)).toEqual([
      'The party is at Keep, having come 48 mi from Home.',
      'Ash and Bea: well.',
      'Supplies: 8 rations.',
    ]);
    expect(closing('session', 2)).toEqual([
      'The party is at Keep.',
      'Ash and Bea: well.',
      'Supplies: 1 ration and 5 coins.',
    ]);
  });

  it('owes nothing to a secret, then or later', () => {
    const [secretive, open] = [true, false].map((secrets) => {
      const game = eveningWith(secrets);
      game.play({ type: 'startSession' });
      return [0, 1].map((number) => recap(game, 'players', { of: 'session', number, label: '' }));
    });
    expect(secretive).toEqual(open);
    expect(open[0].closing).toContain('Ash: Fever.');
  });
});
