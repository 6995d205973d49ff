import { byId } from '../core';
import type { Prompt } from '../model';
import { die } from '../rules/ailments';
import { meetInPassing } from '../rules/encounters';
import type { Play } from '../rules/engine';
import { keepTurnTaken } from '../rules/fights';
import { markTrail } from '../rules/party';
import { serve, serveUnasked, setOut } from '../rules/travel';
import { currentLeg } from '../world';
import { makeRoll, needsPerson } from './due-rolls';

export function confirmDeath(play: Play, { who, cause }: { who: string; cause: string }): void {
  const character = byId(play.campaign.party, who);
  if (character && character.death === null) die(play, character, cause);
}

export function answerByProtocol(play: Play, prompt: Prompt): void {
  switch (prompt.kind) {
    case 'encounter':
      return prompt.encounter.quiet ? undefined : meetInPassing(play, prompt.encounter);
    case 'shortage':
      return serve(play, prompt.of);
    case 'death':
      return confirmDeath(play, prompt);
    case 'fare': {
      const leg = currentLeg(play.campaign.journey);
      play.journal?.add('travel', 'The purse cannot meet the fare, so the party goes its own way');
      if (leg) markTrail(play, 'unpaidFare', leg.name);
      return leg && setOut(play, leg, 'ownWay');
    }
    case 'trapDamage':
      return play.journal?.add('trap', 'The trap’s damage was not approved, so none is dealt', {
        secret: true,
      });
    case 'reminder':
      return undefined;
  }
}

/** Makes every due roll that needs nobody and, in a montage, answers every prompt. What is left waits. */
export function settle(play: Play): void {
  const { campaign, montage } = play;
  if (campaign.prompts.length > 0) serveUnasked(play);
  for (;;) {
    const { prompts, dueRolls } = campaign;
    const prompt = montage && prompts.length > 0 ? prompts.shift() : undefined;
    if (prompt) {
      answerByProtocol(play, prompt);
      continue;
    }
    if (dueRolls.length === 0) break;
    const index = montage ? 0 : dueRolls.findIndex((due) => !needsPerson(campaign, due));
    if (index < 0) break;
    const due = index === 0 ? dueRolls.shift() : dueRolls.splice(index, 1)[0];
    if (due) makeRoll(play, due);
  }
  keepTurnTaken(play);
}
