import { z } from 'zod';
import { exposeToPoison } from '../ailments/poison';
import { spare } from '../ailments/rulings';
import { command, plain } from '../engine/command';
import { byId, mustFind } from '../engine/lookup';
import { promptId, takePrompt } from '../engine/prompts';
import { refuse } from '../engine/refusal';
import { carryOn, holdClock } from '../engine/turn';
import { count, id, listOf } from '../model/fields';
import { changeHealth } from '../party/health';
import { beingOf, mustLive, travellers } from '../party/members';
import { trapOf } from '../perception/traps';
import { setOut } from '../travel/march';
import { serve, stockOf } from '../travel/meal';
import { currentLeg } from '../travel/position';
import { decideOnWillpower, makeRoll } from './due-rolls';
import { confirmDeath } from './settle';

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
    (turn, { typed, rollRest }) => {
      const { campaign } = turn;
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
      for (const { due, answer, now } of rolls) if (now) makeRoll(turn, due, answer?.dice, answer?.amount);
      carryOn(turn);
    },
  ),

  answerWillpower: command(
    { index: count, spend: z.boolean(), die: z.int().optional(), amount: z.int().optional() },
    ({ spend }) => (spend ? 'Spend Willpower' : 'Keep the roll'),
    (turn, { index, ...choice }) => {
      const [save] = plain(turn.campaign.dueRolls.splice(index, 1));
      if (save?.kind !== 'save' || !save.failed) refuse('That roll has already been settled.', 'missing');
      decideOnWillpower(turn, save, save.failed, choice);
      carryOn(turn);
    },
  ),

  answerShortage: command({ promptId, served: z.array(id) }, 'Share out supplies', (turn, input) => {
    const { of } = takePrompt(turn.campaign, 'shortage', input);
    const served = travellers(turn.campaign).filter(({ id }) => input.served.includes(id));
    const stock = stockOf(turn.campaign, of);
    if (served.length > stock) refuse(`There is ${of} for only ${stock}.`);
    serve(turn, of, served);
    carryOn(turn);
  }),

  /** `board` pays what the purse holds; `ownWay` goes without the transport; `wait` stays put. */
  answerFare: command(
    { promptId, choice: z.enum(['board', 'ownWay', 'wait']) },
    'Settle the fare',
    (turn, { choice, ...answer }) => {
      takePrompt(turn.campaign, 'fare', answer);
      const leg = currentLeg(turn.campaign.journey);
      if (choice === 'wait' || !leg) return holdClock(turn);
      setOut(turn, leg, choice === 'board' && leg.transport ? 'aboard' : 'ownWay');
      carryOn(turn);
    },
  ),

  answerDeath: command(
    { promptId, dies: z.boolean() },
    ({ dies }) => (dies ? 'Confirm a death' : 'Overrule a death'),
    (turn, { dies, ...answer }) => {
      const prompt = takePrompt(turn.campaign, 'death', answer);
      holdClock(turn);
      if (dies) confirmDeath(turn, prompt);
      else spare(turn, mustFind(turn.campaign.party, prompt.who, 'character'), prompt.cause);
    },
  ),

  answerReminder: command({ promptId }, 'Note a reminder', (turn, answer) => {
    takePrompt(turn.campaign, 'reminder', answer);
    holdClock(turn);
  }),

  /** The damage that the GM approves for each victim. Anyone left out escapes the trap, and its poison. */
  answerTrapDamage: command(
    { promptId, approved: z.array(z.strictObject({ who: id, damage: count })) },
    'Approve damage',
    (turn, { approved, ...answer }) => {
      const { campaign } = turn;
      const trap = trapOf(campaign, takePrompt(campaign, 'trapDamage', answer).trapId);
      const poison = byId(campaign.library.poisons, trap.poisonId);
      for (const { who, damage } of approved) {
        const victim = mustLive(beingOf(campaign, who));
        if (damage > 0)
          changeHealth(turn, victim, { kind: 'damage', amount: String(damage), source: trap.name });
        if (poison) exposeToPoison(turn, victim, poison);
      }
    },
  ),
};
