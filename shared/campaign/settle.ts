import { die } from '../ailments/death';
import { keepTurnTaken } from '../encounters/fight-turns';
import { meetInPassing } from '../encounters/meet';
import { byId } from '../engine/lookup';
import type { Turn } from '../engine/turn';
import type { Prompt } from '../model';
import { setOut } from '../travel/march';
import { serve, serveUnasked } from '../travel/meal';
import { currentLeg } from '../travel/position';
import { markTrail } from '../travel/trail';
import { makeRoll, needsPerson } from './due-rolls';

export function confirmDeath(turn: Turn, { who, cause }: { who: string; cause: string }): void {
  const character = byId(turn.campaign.party, who);
  if (character && character.death === null) die(turn, character, cause);
}

export function answerByProtocol(turn: Turn, prompt: Prompt): void {
  switch (prompt.kind) {
    case 'encounter':
      return prompt.encounter.quiet ? undefined : meetInPassing(turn, prompt.encounter);
    case 'shortage':
      return serve(turn, prompt.of);
    case 'death':
      return confirmDeath(turn, prompt);
    case 'fare': {
      const leg = currentLeg(turn.campaign.journey);
      turn.journal?.add('travel', 'The purse cannot meet the fare, so the party goes its own way');
      if (leg) markTrail(turn, 'unpaidFare', leg.name);
      return leg && setOut(turn, leg, 'ownWay');
    }
    case 'trapDamage':
      return turn.journal?.add('trap', 'The trap’s damage was not approved, so none is dealt', {
        secret: true,
      });
    case 'reminder':
      return undefined;
  }
}

/** Makes every due roll that needs nobody and, in a montage, answers every prompt. What is left waits. */
export function settle(turn: Turn): void {
  const { campaign, montage } = turn;
  if (campaign.prompts.length > 0) serveUnasked(turn);
  for (;;) {
    const { prompts, dueRolls } = campaign;
    const prompt = montage && prompts.length > 0 ? prompts.shift() : undefined;
    if (prompt) {
      answerByProtocol(turn, prompt);
      continue;
    }
    if (dueRolls.length === 0) break;
    const index = montage ? 0 : dueRolls.findIndex((due) => !needsPerson(campaign, due));
    if (index < 0) break;
    const due = index === 0 ? dueRolls.shift() : dueRolls.splice(index, 1)[0];
    if (due) makeRoll(turn, due);
  }
  keepTurnTaken(turn);
}
