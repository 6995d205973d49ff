import { z } from 'zod';
import { plain, refuse } from '../../core';
import { count, listOf } from '../../model';
import { carryOn } from '../../rules/engine';
import { command } from '../command';
import { decideOnWillpower, makeRoll } from '../due-rolls';

export const rollCommands = {
  /** Each `index` points into `dueRolls`. `amount` is a real roll of what a failed save brings. */
  answerRolls: command(
    {
      typed: listOf(
        z.strictObject({ index: count, dice: listOf(z.int(), 100), amount: z.int().optional() }),
        1000,
      ).default([]),
      /** The app rolls every other one, except those that wait on Willpower. */
      rollRest: z.boolean().default(false),
    },
    'Roll',
    (play, { typed, rollRest }) => {
      const { campaign } = play;
      const rolls = plain(campaign.dueRolls).map((due, index) => {
        const answer = typed.find((given) => given.index === index);
        return {
          due,
          answer,
          now: (answer !== undefined || rollRest) && !(due.kind === 'save' && due.failed),
        };
      });
      if (!rolls.some(({ now }) => now)) refuse('There is nothing to roll.', 'missing');
      campaign.dueRolls = rolls.filter(({ now }) => !now).map(({ due }) => due);
      for (const { due, answer, now } of rolls) if (now) makeRoll(play, due, answer?.dice, answer?.amount);
      carryOn(play);
    },
  ),

  answerWillpower: command(
    { index: count, spend: z.boolean(), die: z.int().optional(), amount: z.int().optional() },
    ({ spend }) => (spend ? 'Spend Willpower' : 'Keep the roll'),
    (play, { index, ...choice }) => {
      const [save] = plain(play.campaign.dueRolls.splice(index, 1));
      if (save?.kind !== 'save' || !save.failed) refuse('That roll has already been settled.', 'missing');
      decideOnWillpower(play, save, save.failed, choice);
      carryOn(play);
    },
  ),
};
