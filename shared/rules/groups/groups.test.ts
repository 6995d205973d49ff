import { describe, expect, test } from 'vitest';
import { HOUR, timeOn } from '../../core';
import { FEVER, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { wolves } from '../../testing/secrets';
import { waysToJoin } from '../../views/groups';
import { journalRows } from '../../views/journal';
import { campaignOf, currentPlace, milesTravelled } from '../../world';
import { blankAnimal } from '../supplies';

const ROAD = { miles: 96, pace: 24, to: stop('Town') };
const PARTY = ['Ash', 'Bo', 'Cy', 'Di', 'Ed'];
const pass = (hours, activity = 'travel') => ({ type: 'advance', hours, activity });

function onTheRoad(leg = {}) {
  return newGame({ party: PARTY.map((name) => walker(name)), legs: [{ ...ROAD, ...leg }], rations: 100 });
}

/** Splits Ash and Bo off, and gives their group's id. */
function splitOff(game, changes = {}) {
  game.play({ type: 'split', who: ['Ash', 'Bo'], ...changes });
  return game.whole.groups.at(-1).id;
}

const of = (game, id) => campaignOf(game.whole, id);
const promptsOf = (game) => game.whole.groups.flatMap(({ prompts }) => prompts);

describe('splitting', () => {
  test('shares stores and animals by head, and loses nothing', () => {
    const game = onTheRoad();
    Object.assign(game.campaign.supplies, {
      water: 9,
      waterskins: 10,
      medicine: 1,
      purse: 50.5,
      gear: [{ id: 'tent', name: 'Tent', load: 2 }],
      animals: [...PARTY.map((name) => blankAnimal(`${name}’s`, 'horse')), blankAnimal('mule', 'mule')],
    });
    splitOff(game);
    const [three, two] = game.whole.groups;
    expect(two.supplies).toMatchObject({
      rations: 40,
      water: 4,
      waterskins: 4,
      medicine: 0,
      purse: 20,
      gear: [],
    });
    expect(three.supplies).toMatchObject({ rations: 60, water: 5, waterskins: 6, medicine: 1, purse: 30.5 });
    expect(two.supplies.animals.map(({ kind }) => kind)).toEqual(['horse', 'horse']);
    expect(three.supplies.animals).toHaveLength(4);
    expect(two.name).toBe('Ash’s group');
    expect(game.whole.party.map(({ groupId }) => groupId)).toEqual([
      two.id,
      two.id,
      'party',
      'party',
      'party',
    ]);
  });

  test('takes the shares that the GM gives, but no more than there is, and not everyone', () => {
    const game = onTheRoad();
    const refusal = (changes) => game.refusalOf({ type: 'split', who: ['Ash'], ...changes })?.message;
    expect(refusal({ stores: { rations: 101 } })).toBe('Rations: there is only 100.');
    expect(refusal({ who: PARTY })).toMatch(/everyone/);
    expect(refusal({ name: 'the party' })).toMatch(/already/);
    const id = splitOff(game, { stores: { rations: 7 }, name: 'The rearguard' });
    expect(of(game, id)).toMatchObject({ groupName: 'The rearguard', supplies: { rations: 7 } });
  });

  test('in mid-way, some camp and eat their own stores while the rest go on', () => {
    const game = onTheRoad();
    game.play(pass(4));
    const id = splitOff(game);
    game.play(pass(48));
    expect([milesTravelled(of(game, id)), milesTravelled(game.campaign)]).toEqual([12, 60]);
    expect([of(game, id).supplies.rations, game.campaign.supplies.rations]).toEqual([36, 54]);
    expect(promptsOf(game)).toEqual([]);
  });

  test('some can go elsewhere at once, and planned purchases stay with those who will make them', () => {
    const game = onTheRoad({ to: stop('Town', { rationsToBuy: 50 }) });
    game.play(pass(4), { type: 'stay', days: 2 });
    const id = splitOff(game, { placeId: 'home' });
    game.play({ type: 'split', who: ['Cy'], goesOn: true }, { ...pass(24), montage: true });
    expect(currentPlace(of(game, id)).id).toBe('home');
    expect(game.whole.groups.map(({ journey }) => journey.ahead[0]?.rationsToBuy)).toEqual([
      33,
      undefined,
      17,
    ]);
  });

  test('passengers stay aboard, and pay no second fare', () => {
    const game = onTheRoad({ transport: { name: 'Barge', pace: 24, fare: 10, feeds: true, shelters: true } });
    game.campaign.supplies.purse = 60;
    game.play(pass(1));
    const id = splitOff(game);
    game.play(pass(3));
    expect(milesTravelled(of(game, id))).toBe(milesTravelled(game.campaign));
    expect([of(game, id).supplies.purse, game.campaign.supplies.purse]).toEqual([20, 30]);
  });
});

describe('one clock', () => {
  test('a rest holds one group, also while time is passed for the other', () => {
    const game = onTheRoad();
    const groupId = splitOff(game, { goesOn: true });
    game.campaign.reminders.push({ id: 'r', at: timeOn(1, 12), text: 'Noon' });
    game.play({ type: 'restDays', days: 2, groupId });
    expect(of(game, groupId).prompts).toMatchObject([{ kind: 'reminder' }]);
    game.play({ type: 'answerReminder', promptId: promptsOf(game)[0].id }, pass(48));
    expect([milesTravelled(of(game, groupId)), milesTravelled(game.campaign)]).toEqual([12, 60]);
  });

  test('Continue goes on with the order that was given, whichever group is in view', () => {
    const game = onTheRoad();
    const groupId = splitOff(game, { goesOn: true });
    game.campaign.reminders.push({ id: 'r', at: timeOn(1, 12), text: 'Noon' });
    game.play(
      { type: 'restDays', days: 1, groupId },
      { type: 'answerReminder', groupId },
      { type: 'resume' },
    );
    expect([milesTravelled(of(game, groupId)), milesTravelled(game.campaign)]).toEqual([0, 24]);
  });

  test('no hours pass for anyone during a fight', () => {
    const game = onTheRoad();
    const groupId = splitOff(game);
    game.play({ type: 'startFight', bands: wolves(1), groupId });
    expect(game.refusalOf({ type: 'travelDay' })?.message).toMatch(/^Ash’s group is in an encounter/);
    game.play({ type: 'rollInitiative', groupId });
    expect(of(game, groupId).scene.fight.order).toHaveLength(3);
  });

  test.each([false, true])(
    'travel that two fights broke into can be continued (last begun ends first: %s)',
    (isReversed) => {
      const game = onTheRoad();
      const ids = ['party', splitOff(game)];
      game.whole.passage = {
        until: timeOn(2, 8),
        activity: 'travel',
        untilEvent: false,
        held: true,
        groupId: 'party',
      };
      for (const groupId of ids) game.play({ type: 'startFight', bands: wolves(1), groupId });
      for (const groupId of isReversed ? ids.toReversed() : ids) game.play({ type: 'endFight', groupId });
      game.play({ type: 'resume' });
      expect(milesTravelled(game.campaign)).toBe(24);
    },
  );

  test('a command finds the characters that it names, in whatever group', () => {
    const game = onTheRoad();
    splitOff(game);
    const entries = game.play({ type: 'damage', who: ['Ash', 'Cy'], amount: '3' });
    expect(game.whole.party.map(({ health }) => health)).toEqual([7, 10, 7, 10, 10]);
    expect(entries.map(({ group }) => group.name)).toEqual(['Ash’s group', 'The party']);
    expect(game.refusalOf({ type: 'split', who: ['Ash', 'Cy'] })?.message).toBe('They are in another group.');
  });

  test('a change of the day’s hours keeps every group’s march at a day’s miles', () => {
    const game = onTheRoad();
    const id = splitOff(game, { goesOn: true });
    game.play(
      pass(4),
      { type: 'setRules', changes: { day: { ...game.campaign.rules.day, setOut: 12 } } },
      pass(8),
    );
    expect(milesTravelled(of(game, id))).toBe(24);
  });
});

describe('meeting', () => {
  /** Ash and Bo camp 12 miles out, and the rest have gone on to mile 24. It is 08:00 on day 2. */
  function strungOut() {
    const game = onTheRoad();
    game.play(pass(4));
    const id = splitOff(game, { goesOn: true });
    game.play({ ...pass(20, 'rest'), groupId: id });
    return [game, id];
  }

  function runUntilAsked(game, hours) {
    while (promptsOf(game).length === 0 && game.whole.clock < timeOn(9, 0)) game.play(pass(hours));
    return game.whole.clock;
  }

  describe.each([100, 0.37])('stops the clock at the very second, in steps of %d hours', (hours) => {
    test('head-on', () => {
      const [game] = strungOut();
      game.play({ type: 'turnBack' });
      // 12 miles apart, closing at 6 miles an hour.
      expect(runUntilAsked(game, hours)).toBe(timeOn(2, 10));
    });

    test('coming upon a camp', () => {
      const [game] = strungOut();
      game.play({ type: 'stay', days: 3 });
      expect(runUntilAsked(game, hours)).toBe(timeOn(2, 12));
    });

    test('overtaking', () => {
      const [game] = strungOut();
      game.play({ type: 'setWeather', weather: { name: 'Mud', pace: 25, temperature: 'mild' } });
      // 3 miles an hour against three quarters of a mile.
      expect(runUntilAsked(game, hours)).toBe(timeOn(2, 8) + (12 / 2.25) * HOUR);
      expect(game.whole.groups[0].weather).toEqual(game.whole.groups[1].weather);
    });

    test('at a place', () => {
      const game = onTheRoad();
      splitOff(game);
      game.play(pass(2), { type: 'turnBack' });
      expect(runUntilAsked(game, hours)).toBe(timeOn(1, 12));
      expect(currentPlace(game.campaign).id).toBe('home');
    });
  });

  test('the last stretch of a day does not carry one group past another’s camp', () => {
    const game = onTheRoad({ miles: 24.5 });
    const groupId = splitOff(game, { goesOn: true });
    game.play({ type: 'stay', days: 1, groupId }, { type: 'setMarch', hours: 9 }, pass(8.1));
    game.play({ type: 'stay', days: 5 }, pass(60));
    expect([game.whole.clock, promptsOf(game)[0].kind]).toEqual([timeOn(3, 8.1), 'meeting']);
  });

  test('those who stay apart are not asked again until they have parted', () => {
    const [game, groupId] = strungOut();
    game.play({ type: 'stay', days: 1 }, pass(5), { type: 'answerMeeting' });
    expect([game.whole.clock, promptsOf(game)]).toEqual([timeOn(2, 13), []]);
    game.play({ type: 'turnBack', groupId }, pass(2));
    expect([game.whole.clock, promptsOf(game).length]).toEqual([timeOn(2, 14), 1]);
  });

  test('a montage stops for it, and can be continued', () => {
    const [game, groupId] = strungOut();
    game.play({ type: 'stay', days: 9 }, { type: 'montage', groupId });
    expect([game.whole.clock, promptsOf(game)[0].kind]).toEqual([timeOn(2, 12), 'meeting']);
    game.play({ type: 'answerMeeting', groupId }, { type: 'resume' });
    expect(currentPlace(of(game, groupId)).name).toBe('Town');
  });

  test('nothing passes between groups that are apart', () => {
    const [game, otherId] = strungOut();
    for (const command of [{ type: 'join' }, { type: 'handOver', stores: { rations: 1 } }])
      expect(game.refusalOf({ ...command, otherId })?.message).toMatch(/is not here/);
  });

  test('joining pools everything under the older name, on the route that the GM picks', () => {
    const [game, groupId] = strungOut();
    game.play({ type: 'turnBack' }, pass(8), { type: 'join', groupId, otherId: 'party' });
    expect(game.whole.groups).toMatchObject([{ name: 'The party', supplies: { rations: 95 }, prompts: [] }]);
    expect(game.campaign.party).toHaveLength(5);
    expect(game.campaign.legs.at(-1).to.name).toBe('Town');
  });

  test('with nowhere to go, the larger group takes the other in, and the GM reads of it once', () => {
    const game = newGame({ party: PARTY.map((name) => walker(name)) });
    const [way] = waysToJoin(of(game, splitOff(game)), 'party');
    expect(way.groupId).toBe('party');
    expect(journalRows(game.play({ type: 'join', ...way }), {})).toMatchObject([
      { type: 'day' },
      { entry: { text: 'The party and Ash’s group join up' } },
    ]);
  });

  test('a group’s own entry for a parting is shown when it is found alone', () => {
    const game = onTheRoad();
    splitOff(game);
    const found = game.journal.filter(({ event }) => event?.type === 'formed');
    const shown = (entries) => journalRows(entries, {}).flatMap(({ entry }) => entry ?? []);
    expect(shown(found)).toHaveLength(1);
    expect(shown(game.journal)).not.toContain(found[0]);
  });

  test('a roll that waits in one group is made in the joined one', () => {
    const game = onTheRoad();
    game.who('Ash').rollsOwnDice = true;
    const otherId = splitOff(game);
    game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever' });
    expect(game.refusalOf({ type: 'handOver', groupId: otherId, otherId: 'party', who: ['Ash'] })?.code).toBe(
      'waiting',
    );
    game.play({ type: 'join', otherId });
    game.roll(1);
    expect(game.who('Ash').illnesses).toHaveLength(1);
  });

  test('a group that is short at its meal can be handed food, and then joins', () => {
    const game = onTheRoad();
    const otherId = splitOff(game, { stores: { rations: 1 } });
    game.play(pass(20, 'rest'));
    expect(game.refusalOf({ type: 'join', otherId })?.message).toMatch(/^Ash’s group is short/);
    game.play({ type: 'handOver', otherId, stores: { rations: 1 } }, { type: 'join', otherId });
    expect(game.campaign).toMatchObject({ prompts: [], supplies: { rations: 95 } });
  });

  test('a group left with nobody keeps its stores until they are fetched or given up', () => {
    const game = onTheRoad();
    const groupId = splitOff(game);
    expect(game.refusalOf({ type: 'abandonGroup', groupId })?.message).toMatch(/still in that group/);
    game.play({ type: 'removeCharacter', id: 'Ash' }, { type: 'removeCharacter', id: 'Bo' }, pass(48));
    expect(of(game, groupId).supplies.rations).toBe(40);
    expect(game.play({ type: 'abandonGroup', groupId })[0].text).toBe(
      'Ash’s group is given up, with 40 rations',
    );
  });
});

describe('in one place', () => {
  test('the GM reads the weather once, though each group has it in its own story', () => {
    const game = onTheRoad();
    splitOff(game);
    const entries = game.play({
      type: 'setWeather',
      weather: { name: 'Mud', pace: 25, temperature: 'mild' },
    });
    expect(entries).toHaveLength(2);
    expect(journalRows(entries, {})).toMatchObject([
      { type: 'day' },
      { entry: { group: { name: 'The party · Ash’s group' } } },
    ]);
  });

  test('groups share the weather, and apart each has its own', () => {
    const game = onTheRoad({ climateId: 'fickle', miles: 900 });
    const table = Array.from({ length: 50 }, (_, n) => ({
      name: `Sky ${n}`,
      pace: 100,
      temperature: 'mild',
      weight: 1,
    }));
    const seasons = { spring: table, summer: table, autumn: table, winter: table };
    game.campaign.library.climates.push({ id: 'fickle', name: 'Fickle', seasons });
    const groupId = splitOff(game, { goesOn: true });
    const daysAlike = (activity) =>
      [1, 2, 3, 4].filter(() => {
        game.play({ ...pass(24, activity), groupId });
        return of(game, groupId).weather.name === game.campaign.weather.name;
      }).length;
    expect(daysAlike('travel')).toBe(4);
    expect(daysAlike('rest')).toBeLessThan(3);
  });

  test.each([
    ['rest', 5],
    ['travel', 2],
  ])('contagion reaches whoever is there, and nobody else (%s)', (activity, caught) => {
    const game = onTheRoad();
    game.campaign.library.diseases = [{ ...FEVER, contagious: true, dc: 40 }];
    splitOff(game);
    game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false });
    game.play({ ...pass(24, activity), montage: true });
    expect(game.whole.party.filter(({ illnesses }) => illnesses.length > 0)).toHaveLength(caught);
  });
});

test('someone absent eats and falls ill with the rest, but is rolled for and sits out of fights', () => {
  const game = newGame({
    party: [walker('Ash', { absent: true, rollsOwnDice: true }), walker('Bo')],
    rations: 10,
  });
  game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false });
  const entries = game.play(pass(24, 'rest'));
  expect(entries.filter(({ kind }) => kind === 'save').map(({ who }) => who)).toEqual([['Ash']]);
  expect(game.campaign).toMatchObject({ clock: timeOn(2, 8), supplies: { rations: 8 } });
  game.play({ type: 'startFight', bands: wolves(1) }, { type: 'rollInitiative' });
  expect(game.campaign.scene.fight.order.map(({ id }) => id).sort()).toEqual([
    game.campaign.scene.foes[0].id,
    'Bo',
  ]);
});

describe('what a split leaves behind', () => {
  test('water that is handed over comes with skins to hold it', () => {
    const game = onTheRoad();
    Object.assign(game.campaign.supplies, { water: 10, waterskins: 10 });
    const otherId = splitOff(game);
    game.play({ type: 'handOver', otherId, stores: { water: 5 } });
    expect(of(game, otherId).supplies).toMatchObject({ water: 9, waterskins: 9 });
  });

  test('only its own members camp outside an inn', () => {
    const game = onTheRoad();
    game.campaign.journey.outside = ['Ash'];
    splitOff(game);
    expect(game.whole.groups.map(({ journey }) => journey.outside)).toEqual([[], ['Ash']]);
  });

  test('a charmer who has gone with another group is still of the party', () => {
    const game = onTheRoad();
    game.play({ type: 'addCondition', who: ['Cy'], conditionId: 'charmed', charmer: 'Ash', duration: null });
    splitOff(game);
    game.play({ type: 'damage', who: ['Cy'], amount: '1', by: 'Di' });
    expect(game.who('Cy').afflictions).toEqual([]);
  });
});
