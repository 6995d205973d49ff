import { expect, test } from 'vitest';
import { ogreRoad, weapon } from '../../testing/meetings';
import { publicEntries } from '../player';
import { recapOf } from './recap';
import { journalRows } from './rows';

function routed() {
  const party = Array.from({ length: 6 }, () => ({ attacks: [weapon('0')] }));
  const game = ogreRoad({
    party: [{ maxHealth: 1, health: 1 }, ...party],
    ogre: { maxHealth: 777, attacks: [weapon('10', 20)] },
    protocols: { fleeAt: 0.5 },
  });
  game.play({ type: 'rollEncounter', tableId: 'ogres' });
  return { game, entries: game.play({ type: 'settleEncounter' }) };
}

test('a settled fight is one line with its wounds, over one fold of rounds', () => {
  const rows = journalRows(
    routed().entries.map((entry, seq) => ({ ...entry, seq })),
    { isOpen: () => false },
  );
  const read = rows.map((row) => (row.type === 'entry' ? row.entry.event.type : row.type));
  expect(read).toEqual(['day', 'death', 'encounterEnd', 'fold', 'meeting', 'fold']);
  expect(rows[2].entry.consequences.join()).toMatch(/[B-G] loses 20 health, and is down/);
});

test('the players hear of the meeting, its end and the dead, and of no roll or figure of the foe’s', () => {
  const { game } = routed();
  const heard = publicEntries(game.journal);
  expect(heard.map(({ event }) => event.type)).toEqual(['meeting', 'encounterEnd', 'death']);
  expect(JSON.stringify(heard)).not.toMatch(/777|Heavy feet/);
  const [day] = recapOf(game.campaign, game.journal, { of: 'journey', number: 1, label: '' }, 'players').days;
  expect(day.story.map(({ text }) => text).join(' ')).toMatch(
    /^The party meets an ogre and fights for \d+ rounds\. .* go down\. .*The travellers flee, carrying their fallen\. A dies/,
  );
});

test.each([
  ['a fight from its prompt', 'hostile', [{ type: 'settleEncounter' }]],
  ['a meeting in peace', 'peaceful', [{ type: 'settleEncounter' }]],
  ['a fight from the tracker', 'hostile', [{ type: 'acceptEncounter' }, { type: 'settleFight' }]],
  ['one that is accepted with no tracker', 'hostile', [{ type: 'acceptEncounter', track: false }]],
])('the GM’s typed outcome is told once: %s', (_, temper, commands) => {
  const game = ogreRoad({ ogre: { temper } });
  game.play({ type: 'rollEncounter', tableId: 'ogres' });
  game.play(...commands.map((command) => ({ ...command, outcome: 'The coffin held swords' })));
  expect(publicEntries(game.journal).filter(({ text }) => text.includes('coffin'))).toHaveLength(1);
});
