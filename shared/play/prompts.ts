import { z } from 'zod';
import { byId, mustFind, refuse, removeWhere } from '../core';
import { count, id, type Prompt, type PromptOf } from '../model';
import { die, isAtDeathsDoor, spare } from '../rules/ailments';
import { bandsOf } from '../rules/encounters';
import { carryOn, holdClock, type Play, promptId, takePrompt } from '../rules/engine';
import { isStricken, placeVisited } from '../rules/outbreaks';
import { findBeing, livingBeing, markTrail, travellers } from '../rules/party';
import { armedTrapsHere, catchInTrap, trapOf } from '../rules/perception';
import { fareAhead } from '../rules/supplies';
import { isDueToMarch } from '../rules/surroundings';
import {
  chooseByProtocol,
  goIn,
  isWorthAsking,
  lightenLoad,
  serve,
  setOut,
  stockOf,
  whyStuck,
} from '../rules/travel';
import { currentLeg, keepsApart } from '../world';
import { command, type CommandSpec } from './command';
import { settleMeeting } from './settled-meeting';
import { settleTrapsHere } from './settled-trap';

/** Everything about one kind of prompt but its schema and its view. */
interface PromptRules<Kind extends Prompt['kind']> {
  /** The players must not learn that it has stopped the clock. */
  isSecret: boolean;
  /** Brings it in line with whatever a command has changed, and gives whether there is still something to ask. */
  stands?: (play: Play, prompt: PromptOf<Kind>) => boolean;
  /** What a montage or a forecast does, with no GM to ask. */
  byProtocol: (play: Play, prompt: PromptOf<Kind>) => void;
  answers?: Record<string, CommandSpec>;
}

function confirmDeath(play: Play, { who, ...killer }: PromptOf<'death'>): void {
  const character = byId(play.campaign.party, who);
  if (character && character.death === null) die(play, character, killer);
  lightenLoad(play);
}

const PROMPTS = {
  // Its many answers are among the commands of encounters.
  encounter: {
    isSecret: true,
    byProtocol(play, { encounter }) {
      if (!encounter.quiet)
        settleMeeting(play, encounter, bandsOf(play.campaign, encounter), !play.stopsForFights);
    },
  },

  shortage: {
    isSecret: false,
    stands(play, { of }) {
      const stands = isWorthAsking(play.campaign, of);
      if (!stands) serve(play, of);
      return stands;
    },
    byProtocol: (play, { of }) => serve(play, of),
    answers: {
      answerShortage: command({ promptId, served: z.array(id) }, 'Share out supplies', (play, input) => {
        const { of } = takePrompt(play.campaign, 'shortage', input);
        const served = travellers(play.campaign).filter(({ id }) => input.served.includes(id));
        const stock = stockOf(play.campaign, of);
        if (served.length > stock) refuse(`There is ${of} for only ${stock}.`);
        serve(play, of, served);
        carryOn(play);
      }),
    },
  },

  fare: {
    isSecret: false,
    stands({ campaign }) {
      const { journey, supplies } = campaign;
      const isBoarding = journey.going === 'waiting' && isDueToMarch(campaign);
      return isBoarding && fareAhead(campaign) > supplies.purse && !whyStuck(campaign);
    },
    byProtocol(play) {
      const leg = currentLeg(play.campaign);
      if (!leg || whyStuck(play.campaign)) return;
      play.journal?.add('unpaidFare', {});
      markTrail(play, 'unpaidFare', leg.name);
      setOut(play, leg, 'ownWay');
    },
    answers: {
      /** `board` pays what the purse holds; `ownWay` goes without the transport; `wait` stays put. */
      answerFare: command(
        { promptId, choice: z.enum(['board', 'ownWay', 'wait']) },
        'Settle the fare',
        (play, { choice, ...answer }) => {
          takePrompt(play.campaign, 'fare', answer);
          const leg = currentLeg(play.campaign);
          if (choice === 'wait' || !leg) return holdClock(play);
          setOut(play, leg, choice === 'board' && leg.transport ? 'aboard' : 'ownWay');
          carryOn(play);
        },
      ),
    },
  },

  // It is answered by the command `keepApart`.
  outbreak: {
    isSecret: false,
    stands(play) {
      const place = placeVisited(play.campaign);
      if (!place || isStricken(play.campaign, place.id)) return place !== undefined;
      if (keepsApart(play.campaign)) goIn(play, place);
      return false;
    },
    byProtocol(play) {
      const place = placeVisited(play.campaign);
      if (place) chooseByProtocol(play, place);
    },
  },

  death: {
    isSecret: true,
    stands: ({ campaign }, { who }) =>
      campaign.party.some((character) => character.id === who && isAtDeathsDoor(character)),
    byProtocol: confirmDeath,
    answers: {
      answerDeath: command(
        { promptId, dies: z.boolean() },
        ({ dies }) => (dies ? 'Confirm a death' : 'Overrule a death'),
        (play, { dies, ...answer }) => {
          const prompt = takePrompt(play.campaign, 'death', answer);
          holdClock(play);
          if (dies) confirmDeath(play, prompt);
          else spare(play, mustFind(play.campaign.party, prompt.who, 'character'), prompt.lostTo);
        },
      ),
    },
  },

  // Joining is among the commands of groups.
  meeting: {
    isSecret: false,
    stands: ({ campaign }, { otherId }) => campaign.beside.includes(otherId),
    byProtocol: () => undefined,
    answers: {
      answerMeeting: command({ promptId }, 'Stay apart', (play, answer) => {
        takePrompt(play.campaign, 'meeting', answer);
        carryOn(play);
      }),
    },
  },

  // Its other answers are the commands that set a route.
  fork: {
    isSecret: false,
    stands: ({ campaign }) => campaign.journey.ahead.length === 0,
    byProtocol: () => undefined,
    answers: {
      answerFork: command({ promptId }, 'Stay for now', ({ campaign }, answer) => {
        takePrompt(campaign, 'fork', answer);
      }),
    },
  },

  reminder: {
    isSecret: true,
    byProtocol: () => undefined,
    answers: {
      answerReminder: command({ promptId }, 'Note a reminder', (play, answer) => {
        takePrompt(play.campaign, 'reminder', answer);
        holdClock(play);
      }),
    },
  },

  trap: {
    isSecret: true,
    stands: ({ campaign }) => armedTrapsHere(campaign).length > 0,
    byProtocol: settleTrapsHere,
    answers: {
      /** With `plays`, the clock waits while the GM plays the scene. */
      answerTrap: command(
        { promptId, plays: z.boolean() },
        'Come upon a trap',
        (play, { plays, ...answer }) => {
          takePrompt(play.campaign, 'trap', answer);
          (plays ? holdClock : carryOn)(play);
        },
      ),
    },
  },

  trapDamage: {
    isSecret: false,
    stands({ campaign }, { trapId, victimIds }) {
      removeWhere(victimIds, (id) => !findBeing(campaign, id));
      return byId(campaign.world.traps, trapId) !== undefined;
    },
    byProtocol: (play) => play.journal?.add('trapWaived', {}),
    answers: {
      /** The damage that the GM approves for each victim. Anyone left out escapes the trap, its effect and its poison. */
      answerTrapDamage: command(
        { promptId, approved: z.array(z.strictObject({ who: id, damage: count })) },
        'Approve damage',
        (play, { approved, ...answer }) => {
          const { campaign } = play;
          const trap = trapOf(campaign, takePrompt(campaign, 'trapDamage', answer).trapId);
          for (const { who, damage } of approved) catchInTrap(play, trap, livingBeing(campaign, who), damage);
        },
      ),
    },
  },
} satisfies { [Kind in Prompt['kind']]: PromptRules<Kind> };

export function promptRules(prompt: Prompt): PromptRules<Prompt['kind']> {
  return PROMPTS[prompt.kind] as PromptRules<Prompt['kind']>;
}

type AnswersOf<Rules> = Rules extends { answers: infer Answers } ? Answers : never;
type Answers = AnswersOf<(typeof PROMPTS)[Prompt['kind']]>;

export const promptCommands = Object.assign(
  {},
  ...Object.values<{ isSecret: boolean; answers?: object }>(PROMPTS).map(({ answers }) => answers),
) as {
  [Each in Answers as keyof Each]: Each[keyof Each];
};
