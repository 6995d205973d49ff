import { describe, expect, it } from 'vitest';
import { timeOn } from '../../core';
import { blankTrapDesign, spotTest } from '../../rules/perception';
import { blankRow } from '../../rules/tables';
import { FEVER, newGame, walker } from '../../testing';
import { eveningWith, MARKER, SECRET_NUMBER, wolves } from '../../testing/secrets';
import { markdownPage, recapMarkdown, recapOf } from '../journal';
import { publicEntries, withoutDcs } from './entries';
import { nextMomentShown } from './moment';
import { projectForPlayers } from './project';

const viewOf = (game) => projectForPlayers(game.campaign, game.journal);
const JOURNEY = { of: 'journey', number: 1, label: 'Journey 1' } as const;
const recapFor = (game, audience) => recapOf(game.campaign, game.journal, JOURNEY, audience);

describe('secrets', () => {
  it('are in the GM’s recap, and in neither the view nor the players’ recap', () => {
    const game = eveningWith(true);
    expect(recapMarkdown(recapFor(game, 'gm'))).toContain(MARKER);
    const recap = recapFor(game, 'players');
    for (const text of [
      JSON.stringify(viewOf(game)),
      JSON.stringify(publicEntries(game.journal)),
      recapMarkdown(recap),
      markdownPage('Recap', recapMarkdown(recap)).body,
    ]) {
      expect(text).toContain('Ash falls ill with Fever');
      expect(text).not.toContain(MARKER);
      expect(text).not.toContain(String(SECRET_NUMBER));
    }
  });

  it('leave no gap or count: campaigns that differ only in them look the same', () => {
    const [secretive, open] = [eveningWith(true), eveningWith(false)];
    expect(secretive.journal.length).toBeGreaterThan(open.journal.length + 12);
    expect(viewOf(secretive)).toEqual(viewOf(open));
    expect(publicEntries(secretive.journal)).toEqual(publicEntries(open.journal));
    expect(recapFor(secretive, 'players')).toEqual(recapFor(open, 'players'));
  });

  it('appear once revealed, still without a DC', () => {
    const game = newGame({ party: [walker('Ash')] });
    const test = { who: 'Ash', subject: { kind: 'skill', id: 'athlete' }, dc: 87, dice: [12] } as const;
    const design = { ...blankTrapDesign(game.campaign), name: 'Pit', craft: [{ name: 'Skill', value: 77 }] };
    game.play(
      { type: 'check', secret: true, tests: [test] },
      { type: 'putTrap', id: 'pit', design },
      { type: 'note', text: 'The lock is DC 87.' },
    );
    expect(viewOf(game).feed).toEqual([]);
    expect(JSON.stringify(game.journal).match(/87/g)).toHaveLength(3);
    game.journal = game.journal.map((entry) => ({ ...entry, secret: false }));
    const { feed } = viewOf(game);
    expect(feed.map(({ text }) => text)).toEqual([
      'The lock is DC ?.',
      'A trap is set: Pit',
      'Ash, Athlete: failure',
    ]);
    expect(feed[2].roll).toEqual({ dice: '1d20', faces: [12], natural: 12, total: 12, outcome: 'failure' });
  });

  it('include a dose that went on a disease yet to show, when the stock is next told', () => {
    const [secretive, open] = [true, false].map((secrets) => {
      const game = eveningWith(secrets);
      game.play({ type: 'gainOrLose', medicine: 3 });
      return viewOf(game).feed[0].text;
    });
    expect([secretive, open]).toEqual(Array(2).fill('The party gains 3 doses of medicine, and has 5'));
  });

  it('are news when they are revealed, however old', () => {
    const game = newGame();
    game.play({ type: 'note', text: 'The old map' });
    for (let roll = 0; roll < 20; roll++) game.play({ type: 'rollDice', dice: '1d6' });
    game.journal[0] = { ...game.journal[0], secret: false, revealedAfter: 21 };
    expect(viewOf(game).feed[0].text).toBe('The old map');
    game.play({ type: 'rollDice', dice: '1d6' });
    expect(viewOf(game).feed[1].text).toBe('The old map');
  });

  it('appear once revealed even when they are routine', () => {
    const game = newGame();
    game.play({ type: 'setProtocols', changes: { lightFire: false } });
    game.journal = game.journal.map((entry) => ({ ...entry, secret: false }));
    expect(viewOf(game).feed.map(({ text }) => text)).toEqual([
      'The party changes its protocols: lighting a fire',
    ]);
  });

  it('include the days of an incubation that the GM has revealed', () => {
    const game = newGame({ party: [walker('Ash')] });
    game.campaign.library.diseases = [{ ...FEVER, incubation: '1d10' }];
    const [entry] = game.play({
      type: 'exposeToDisease',
      who: ['Ash'],
      diseaseId: 'fever',
      save: false,
      days: 7,
    });
    expect(JSON.stringify(publicEntries([{ ...entry, secret: false }]))).toMatch(/^[^7]*incubating[^7]*$/);
  });

  it('include a DC in an event or its consequences', () => {
    const game = newGame({ party: [walker('Ash')] });
    const design = { ...blankTrapDesign(game.campaign), name: 'Pit (DC 87)' };
    game.play({ type: 'putTrap', id: 'pit', design });
    const tests = [{ ...spotTest(game.campaign, game.campaign.world.traps[0], 'Ash'), dice: [20] }];
    game.play(
      { type: 'check', purpose: { kind: 'spot', trapId: 'pit' }, tests },
      { type: 'addFoes', bands: wolves(2, { name: 'Wolf DC 87' }) },
    );
    const [set, spotting, meeting] = publicEntries(
      game.journal.map((entry) => ({ ...entry, secret: false })),
    );
    expect(set.event).toEqual({ type: 'trapSet', trap: 'Pit' });
    expect(spotting.results).toEqual([{ type: 'spotted', being: 'Ash', trap: 'Pit' }]);
    expect(meeting.event.bands).toEqual([{ creature: 'Wolf DC ?', count: 2, isKind: false }]);
  });

  it('include whatever was written into an event by hand', () => {
    const [entry] = newGame().play({ type: 'startSession' });
    const edited = { ...entry, event: { ...entry.event, plan: MARKER }, results: [{ type: MARKER }] };
    expect(publicEntries([edited])).toMatchObject([{ event: entry.event, results: [] }]);
    expect(JSON.stringify(publicEntries([edited]))).not.toContain(MARKER);
  });

  it.each([
    ['A ledge (DC 14) above.', 'A ledge above.'],
    ['a dc14 climb', 'a dc? climb'],
    ['**DC** 12/15, or a DC of about 9', '**DC** ?, or a DC of about ?'],
    ['Difficulty Class: **20**', 'Difficulty Class: **?**'],
    ['DC (14), DC—15 or DC&nbsp;16', 'DC (?), DC—? or DC&nbsp;?'],
    ['a 14 DC climb, then 2 DC 12 saves', 'a ? DC climb, then 2 DC ? saves'],
    ['The ADC 3 met 14 men', 'The ADC 3 met 14 men'],
  ])('include a DC typed as in “%s”', (text, shown) => {
    expect(withoutDcs(text)).toBe(shown);
  });
});

describe('the view', () => {
  it('has the date, the road so far, supplies, ailments and the turn order', () => {
    const view = viewOf(eveningWith(true));
    expect(view).toMatchObject({
      day: 2,
      time: '08:00',
      road: { where: 'The Fens', stretches: [{ to: null }] },
    });
    expect(view.supplies).toMatchObject({ rations: 38, medicine: 2, days: { food: 19 } });
    expect(view.party.map(({ ailments }) => ailments)).toEqual([['Fever'], []]);
    expect(view.turns.order.map(({ name }) => name)).toEqual(['Ash', 'Wolf 1', 'Wolf 2', 'Bea']);
  });

  it('always marks someone in view, and passes over a hidden creature’s turn', () => {
    const game = newGame({ party: [walker('Ash'), walker('Bea')] });
    game.play({ type: 'startFight', bands: wolves(2), hidden: true });
    const [first, last] = game.campaign.scene.foes.map(({ id }) => id);
    game.play({ type: 'rollInitiative', dice: { Ash: 20, [first]: 15, Bea: 10, [last]: 5 } });
    const marks = Array.from({ length: 5 }, () => {
      const { round, order } = viewOf(game).turns;
      game.play({ type: 'nextTurn' });
      return `${round} ${order.find(({ isActing }) => isActing).name}`;
    });
    expect(marks).toEqual(['1 Ash', '1 Bea', '1 Bea', '2 Ash', '2 Ash']);
  });

  it('stays in round 1 with nobody marked while a hidden ambush has surprised them all', () => {
    const game = newGame({ party: [walker('Ash'), walker('Bea')] });
    game.play({ type: 'startFight', bands: wolves(1), hidden: true });
    const { scene } = game.whole.groups[0];
    game.whole.groups = [
      { ...game.whole.groups[0], scene: { ...scene, fight: { ...scene.fight, surprised: ['Ash', 'Bea'] } } },
    ];
    game.play({ type: 'rollInitiative' });
    const { round, order } = viewOf(game).turns;
    expect([round, order.map(({ isActing }) => isActing)]).toEqual([1, [false, false]]);
  });

  it('names the last of a hidden pack, once seen, as it would a lone wolf', () => {
    const [pack, lone] = [5, 1].map((count) => {
      const game = newGame({ party: [walker('Ash')] });
      game.play({ type: 'addFoes', bands: wolves(count), hidden: true });
      game.play({ type: 'editFoe', id: game.campaign.scene.foes.at(-1).id, changes: { hidden: false } });
      return viewOf(game);
    });
    expect(pack.feed[0].text).toBe('Wolf comes into view');
    expect(pack).toEqual(lone);
  });
});

it('the players hear nothing of a death until the GM has ruled, nor after it is overruled', () => {
  const game = newGame({ party: [walker('Ash')] });
  const numbered = () => game.journal.map((entry, seq) => ({ ...entry, seq }));
  const before = nextMomentShown(null, game.campaign, numbered());
  for (let level = 0; level < 6; level++)
    game.play({ type: 'addExhaustion', who: 'Ash', level: { cause: 'ordinary', diseaseId: null } });
  expect(game.campaign.prompts).toMatchObject([{ kind: 'death' }]);
  expect(nextMomentShown(before, game.campaign, numbered())).toEqual(before);
  const restarted = nextMomentShown(null, game.campaign, numbered());
  const view = projectForPlayers(restarted.campaign, game.journal.slice(0, restarted.through + 1));
  expect(view.party[0]).toMatchObject({ isDead: false, exhaustion: { length: 5 } });
  expect(view.feed[0].consequences).toEqual(['Exhaustion rises to 5']);
  game.play({ type: 'answerDeath', dies: false });
  expect(JSON.stringify(viewOf(game))).not.toMatch(/die[sd]|"isDead":true/i);
});

describe('a clock stopped at noon by an encounter', () => {
  /** Day 2, whose noon check is a hit. `seen` is what the players' window would show now. */
  function stopped() {
    const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200 }] });
    let moment = null;
    const seen = ({ restarted = false } = {}) => {
      const entries = game.journal.map((entry, seq) => ({ ...entry, seq }));
      moment = nextMomentShown(restarted ? null : moment, game.campaign, entries);
      return projectForPlayers(moment.campaign, entries.slice(0, moment.through + 1));
    };
    const table = {
      id: 't',
      name: 'Fens',
      die: '1d6',
      rows: [{ ...blankRow(1, 6), text: 'Eyes in the reeds' }],
    };
    const edit = { id: 'leg1', changes: { checksPerDay: 1, dayTableId: 't', quietShare: 0 } };
    game.play({ type: 'travelDay' }, { type: 'shelve', tables: [table] }, { type: 'editWay', ...edit });
    game.campaign.nextCheck = { at: timeOn(2, 12), perDay: 1 };
    const before = seen();
    game.play({ type: 'travelDay' });
    expect(game.campaign.prompts[0].kind).toBe('encounter');
    return { game, seen, before };
  }

  it('has not moved for the players until the day is done', () => {
    const { game, seen, before } = stopped();
    expect(seen()).toEqual(before);
    game.campaign.nextCheck = { at: timeOn(3, 12), perDay: 1 };
    game.play({ type: 'dismissEncounter' });
    expect(seen()).toMatchObject({ day: before.day + 1, time: before.time });
  });

  it('stays put through a hidden ambush, and catches up at the first public roll', () => {
    const { game, seen, before } = stopped();
    seen();
    game.play({ type: 'acceptEncounter', bands: wolves(2), hidden: true });
    game.play({ type: 'setScene', changes: { light: 'dim' } });
    expect(seen()).toEqual(before);
    game.play({ type: 'rollDice', dice: '1d6' });
    expect(seen()).toMatchObject({
      time: '12:00',
      feed: [{ kind: 'dice' }, { kind: 'ruling' }, ...before.feed],
    });
  });

  it('keeps up with the party once the fight is over, though the clock is still held', () => {
    const { game, seen } = stopped();
    seen();
    for (const command of [
      { type: 'acceptEncounter', bands: wolves(1) },
      { type: 'rollInitiative' },
      { type: 'endFight' },
      { type: 'damage', who: ['Ash'], amount: '1' },
      { type: 'interlude' },
    ]) {
      game.play(command);
      if (command.type === 'acceptEncounter') seen();
      else expect(seen()).toEqual(viewOf(game));
    }
    expect(game.campaign.passage.held).toBe(true);
  });

  it('is not given away by a restart', () => {
    const { seen, before } = stopped();
    const view = seen({ restarted: true });
    expect(view.time).not.toBe('12:00');
    expect(view.road).toEqual(before.road);
  });
});
