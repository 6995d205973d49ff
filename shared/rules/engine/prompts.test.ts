import { expect, test } from 'vitest';
import { HOUR } from '../../core';
import { newGame, walker } from '../../testing';

test('an answer given twice settles only the prompt that it names', () => {
  const game = newGame({ party: [walker('Ash')] });
  for (const text of ['Debt', 'Feast'])
    game.play({ type: 'putReminder', reminder: { id: text, at: 9 * HOUR, text } });
  game.play({ type: 'advance', hours: 2, activity: 'rest' });
  const [first, second] = game.campaign.prompts;
  const answer = { type: 'answerReminder', promptId: second.id } as const;
  game.play(answer);
  expect(game.refusalOf(answer)?.message).toBe('That question has already been answered.');
  expect(game.campaign.prompts).toEqual([first]);
});
