import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { newGame, walker } from '../../testing';

const A_YEAR = { type: 'restDays', days: 365 };
const remind = (text, at) => ({ type: 'putReminder', reminder: { id: text, at, text } });

function withReminders() {
  const game = newGame({ party: [walker('Ann')], legs: [{ miles: 125 }, { miles: 500 }] });
  game.play(remind('Debt', timeOn(200, 3.5)), remind('Fair', timeOn(3, 10)));
  return game;
}

test('a long jump stops at each reminder in turn, and then goes on to its end', () => {
  const game = withReminders();
  game.play(A_YEAR);
  for (const [text, at] of [
    ['Fair', timeOn(3, 10)],
    ['Debt', timeOn(200, 3.5)],
  ]) {
    expect(game.campaign).toMatchObject({ clock: at, prompts: [{ kind: 'reminder', text }] });
    game.play({ type: 'answerReminder' }, { type: 'resume' });
  }
  expect(game.campaign).toMatchObject({ clock: timeOn(366, 8), prompts: [], reminders: [] });
});

test('two reminders of one moment are both raised', () => {
  const game = withReminders();
  game.play(remind('Duel', timeOn(3, 10)), A_YEAR);
  expect(game.campaign.prompts.map(({ text }) => text)).toEqual(['Fair', 'Duel']);
});

test('a montage stops for a reminder, or writes it down when told not to', () => {
  const [stopped, skipped] = [withReminders(), withReminders()];
  stopped.play({ type: 'montage', days: 5 });
  expect(stopped.campaign).toMatchObject({ clock: timeOn(3, 10), prompts: [{ text: 'Fair' }] });
  skipped.play({ type: 'montage', days: 5, stopForReminders: false });
  expect(skipped.campaign).toMatchObject({ clock: timeOn(6, 8), prompts: [] });
  expect(skipped.journal.filter(({ kind }) => kind === 'reminder')).toMatchObject([{ at: timeOn(3, 10) }]);
});

test('a reminder cannot be set in the past', () => {
  expect(withReminders().refusalOf(remind('Late', timeOn(1, 8))).message).toContain('already passed');
});

test.each([
  [{ days: 5 }, timeOn(6, 8)],
  [{ toEndOfLeg: 'leg1' }, timeOn(5, 16)],
])('a montage %j that a reminder stopped goes on to its end, after a pause too', (span, end) => {
  const game = withReminders();
  game.play({ type: 'setSupplies', changes: { rations: 3 } }, { type: 'montage', ...span });
  game.play(
    { type: 'answerReminder' },
    { type: 'advance', hours: 0.1, activity: 'wait' },
    { type: 'resume' },
  );
  // Running out of food would have stopped anything but a montage.
  expect(game.campaign).toMatchObject({ prompts: [], passage: null });
  expect(game.campaign.clock).toBe(end);
});

test.each([
  [1, timeOn(3, 11), timeOn(5, 10)],
  [48, timeOn(5, 10), timeOn(7, 10)],
])(
  'one put off for %i hours comes again as a deadline of its plot, without its effects',
  (hours, at, nextAt) => {
    const game = withReminders();
    const effects = [{ kind: 'reveal', placeId: 'home' }];
    game.play(
      {
        type: 'putReminder',
        reminder: { id: 'Fair', at: timeOn(3, 10), text: 'Fair', isDeadline: true, effects },
      },
      { ...remind('Riot', timeOn(5, 10)), follows: 'Fair' },
      A_YEAR,
      { type: 'putOffReminder', hours },
    );
    const [fair, riot, debt] = game.campaign.reminders;
    expect(fair).toEqual({ id: fair.id, at, text: 'Fair', isDeadline: true, plot: riot.plot });
    expect([game.campaign.clock, riot.at, debt.at]).toEqual([timeOn(3, 10), nextAt, timeOn(200, 3.5)]);
    game.play({ type: 'resume' });
    expect(game.campaign).toMatchObject({ clock: at, prompts: [{ text: 'Fair' }] });
  },
);
