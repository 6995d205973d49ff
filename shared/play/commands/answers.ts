import { z } from 'zod';
import { byId, mustFind, plain, refuse } from '../../core';
import { count, id, listOf } from '../../model';
import { spare } from '../../rules/ailments';
import { carryOn, holdClock, promptId, takePrompt } from '../../rules/engine';
import { exposeToPoison } from '../../rules/hazards';
import { beingOf, changeHealth, mustLive, travellers } from '../../rules/party';
import { trapOf } from '../../rules/perception';
import { serve, setOut, stockOf } from '../../rules/travel';
import { currentLeg } from '../../world';
import { command } from '../command';
import { decideOnWillpower, makeRoll } from '../due-rolls';
import { confirmDeath } from '../settle';

export const answerCommands = {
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

  answerShortage: command({ promptId, served: z.array(id) }, 'Share out supplies', (play, input) => {
    const { of } = takePrompt(play.campaign, 'shortage', input);
    const served = travellers(play.campaign).filter(({ id }) => input.served.includes(id));
    const stock = stockOf(play.campaign, of);
    if (served.length > stock) refuse(`There is ${of} for only ${stock}.`);
    serve(play, of, served);
    carryOn(play);
  }),

  /** `board` pays what the purse holds; `ownWay` goes without the transport; `wait` stays put. */
  answerFare: command(
    { promptId, choice: z.enum(['board', 'ownWay', 'wait']) },
    'Settle the fare',
    (play, { choice, ...answer }) => {
      takePrompt(play.campaign, 'fare', answer);
      const leg = currentLeg(play.campaign.journey);
      if (choice === 'wait' || !leg) return holdClock(play);
      setOut(play, leg, choice === 'board' && leg.transport ? 'aboard' : 'ownWay');
      carryOn(play);
    },
  ),

  answerDeath: command(
    { promptId, dies: z.boolean() },
    ({ dies }) => (dies ? 'Confirm a death' : 'Overrule a death'),
    (play, { dies, ...answer }) => {
      const prompt = takePrompt(play.campaign, 'death', answer);
      holdClock(play);
      if (dies) confirmDeath(play, prompt);
      else spare(play, mustFind(play.campaign.party, prompt.who, 'character'), prompt.cause);
    },
  ),

  answerReminder: command({ promptId }, 'Note a reminder', (play, answer) => {
    takePrompt(play.campaign, 'reminder', answer);
    holdClock(play);
  }),

  /** The damage that the GM approves for each victim. Anyone left out escapes the trap, and its poison. */
  answerTrapDamage: command(
    { promptId, approved: z.array(z.strictObject({ who: id, damage: count })) },
    'Approve damage',
    (play, { approved, ...answer }) => {
      const { campaign } = play;
      const trap = trapOf(campaign, takePrompt(campaign, 'trapDamage', answer).trapId);
      const poison = byId(campaign.library.poisons, trap.poisonId);
      for (const { who, damage } of approved) {
        const victim = mustLive(beingOf(campaign, who));
        if (damage > 0)
          changeHealth(play, victim, { kind: 'damage', amount: String(damage), source: trap.name });
        if (poison) exposeToPoison(play, victim, poison);
      }
    },
  ),
};
