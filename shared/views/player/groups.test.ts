import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followedGroup } from '../../rules/groups';
import { applySoundly, newGame, walker } from '../../testing';
import { evenings } from '../../testing/random-play';
import { stop } from '../../testing/route';
import { MARKER, wolves } from '../../testing/secrets';
import { campaignOf } from '../../world';
import { journalCsv, recapMarkdown, recapOf } from '../journal';
import { nextMomentShown } from './moment';
import { projectForPlayers } from './project';

const SESSION = { of: 'session', number: 0, label: 'The evening' } as const;
const followed = (whole) => followedGroup(campaignOf(whole));

/** All that the players are given. */
function shown(whole, journal) {
  const campaign = followed(whole);
  return [projectForPlayers(campaign, journal), recapOf(campaign, journal, SESSION, 'players')];
}

test('over random play, nothing that the players are given depends on another group', () => {
  let splitSteps = 0;
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let whole = start();
      const journal = [];
      for (const move of moves) {
        const result = applySoundly(whole, move(whole));
        whole = result.campaign ?? whole;
        journal.push(...(result.entries ?? []));
        for (const { group, text } of result.entries ?? [])
          if (group && group.name !== 'The party') expect(text).not.toMatch(/^The party/);
        if (whole.groups.length === 1) continue;
        const { groupId, formerly } = followed(whole);
        const isOurs = (id) => [groupId, ...formerly].includes(id);
        const disguised = {
          ...whole,
          party: whole.party.map((one) => (isOurs(one.groupId) ? one : { ...one, name: MARKER, health: 0 })),
          groups: whole.groups.map((group) =>
            isOurs(group.id)
              ? group
              : {
                  ...group,
                  name: MARKER,
                  supplies: { ...group.supplies, rations: 8787 },
                  weather: { ...group.weather, name: MARKER },
                },
          ),
        };
        const parted = journal.findLastIndex(
          ({ event, group }) => event?.type === 'formed' && isOurs(group.id),
        );
        const ours = journal.filter(({ group }, at) => at < parted || !group || isOurs(group.id));
        expect(shown(disguised, ours)).toEqual(shown(whole, journal));
        splitSteps++;
      }
    }),
    { seed: 16, numRuns: 6, endOnFailure: true },
  );
  expect(splitSteps).toBeGreaterThan(40);
});

/** Ash stays at home while Bo walks to Town, 30 miles off. */
function apart() {
  const game = newGame({
    party: [walker('Ash'), walker('Bo')],
    legs: [{ miles: 30, pace: 24, to: stop('Town') }],
  });
  game.play({ type: 'split', who: ['Ash'] });
  return [game, game.who('Ash').groupId];
}

test('the window follows the group that the GM picks, and hears of the other once they have joined', () => {
  const [game, groupId] = apart();
  const view = () => JSON.stringify(shown(game.whole, game.journal)[0]);
  game.play({ type: 'followGroup', groupId }, { type: 'gainOrLose', medicine: 87 });
  expect(view()).not.toMatch(/"Bo"|87 doses/);
  game.play({ type: 'join', groupId, otherId: 'party' });
  expect(view()).toContain('The party gains 87 doses');
});

test('a group that parts later keeps the story that it shared until then, and no more', () => {
  const game = newGame({ party: ['Ash', 'Bo', 'Cy', 'Di'].map((name) => walker(name)) });
  const groupOf = (name) => game.who(name).groupId;
  const gain = (name, purse) => game.play({ type: 'gainOrLose', purse, groupId: groupOf(name) });
  game.play({ type: 'split', who: ['Ash'] }, { type: 'split', who: ['Di'] });
  gain('Ash', 11);
  gain('Bo', 22);
  gain('Di', 33);
  game.play({ type: 'join', otherId: groupOf('Ash') }, { type: 'split', who: ['Cy'] });
  gain('Bo', 44);
  gain('Cy', 55);
  game.play({ type: 'followGroup', groupId: groupOf('Cy') });
  for (const given of shown(game.whole, game.journal))
    expect(
      JSON.stringify(given)
        .match(/(?<=gains )\d+/g)
        .sort(),
    ).toEqual(['11', '22', '55']);
});

test('the ways and places that another group finds stay unknown until they join', () => {
  const [game, groupId] = apart();
  const waysOut = () => shown(game.whole, game.journal)[0].road.waysOut;
  game.play({ type: 'followGroup', groupId }, { type: 'montage' });
  expect(waysOut()).toEqual([]);
  game.play({ type: 'turnBack' }, { type: 'montage' }, { type: 'join', groupId, otherId: 'party' });
  expect(waysOut()).toEqual([{ name: 'The way on', to: 'Town' }]);
});

test('a place that another group has found stays unknown when it is merged with another', () => {
  const [game, groupId] = apart();
  game.play(
    { type: 'followGroup', groupId },
    { type: 'montage' },
    { type: 'addPlace', id: 'lair', name: MARKER },
    { type: 'mergePlaces', id: 'place1', intoId: 'lair' },
    { type: 'goTo', placeId: 'lair', groupId },
  );
  expect(JSON.stringify(shown(game.whole, game.journal))).not.toContain(MARKER);
});

test('another group’s encounter does not show as a stopped clock', () => {
  const [game, groupId] = apart();
  const next = (before) =>
    nextMomentShown(
      before,
      followed(game.whole),
      game.journal.map((entry, seq) => ({ ...entry, seq })),
    );
  const morning = next(null);
  game.campaign.reminders.push({ id: 'r', at: game.whole.clock + 9000, text: 'Wolves' });
  game.play({ type: 'longRest', groupId });
  const stopped = next(morning);
  for (const type of ['answerReminder', 'startFight', 'rollInitiative'])
    game.play({ type, bands: wolves(1), groupId });
  expect(game.whole.clock).toBe(morning.campaign.clock + 9000);
  expect(next(stopped).campaign.clock).toBe(morning.campaign.clock);
});

test('the GM’s recap and spreadsheet tell each group’s days under its name', () => {
  const [game, groupId] = apart();
  game.play({ type: 'gainOrLose', purse: 5, groupId }, { type: 'travelDay' }, { type: 'travelDay' });
  const recap = recapOf(game.campaign, game.journal, SESSION, 'gm');
  expect(recap.days.map(({ story }) => story.map(({ text }) => text).join(' '))).toEqual([
    expect.stringMatching(
      /^Ash splits off as Ash’s group\. The party leaves \w+.* covers 24 mi\. Ash’s group gains 5 coins\.$/,
    ),
    'The party covers 6 mi and arrives at Town.',
  ]);
  expect(recapMarkdown(recap)).toMatch(/The party is at Town.*Ash’s group is at/s);
  expect(journalCsv(game.campaign, game.journal)).toMatch(/,Ash,Ash splits off.*,The party\r?\n/);
});

test('joining a group that is on a later journey adds no miles to that journey’s recap', () => {
  const [game, groupId] = apart();
  game.play(
    { type: 'montage' },
    { type: 'startJourney', groupId },
    { type: 'turnBack' },
    { type: 'montage' },
  );
  game.play({ type: 'join', otherId: groupId });
  const recap = recapMarkdown(
    recapOf(game.campaign, game.journal, { of: 'journey', number: 2, label: '' }, 'gm'),
  );
  expect(recap).toContain('join up');
  expect(recap).not.toMatch(/covers|comes to/);
});
