import type { Campaign } from '../model';
import type { Play } from '../rules/engine';
import { keepTurnTaken } from '../rules/fights';
import { serveUnasked } from '../rules/travel';
import { makeRoll, needsPerson } from './due-rolls';
import { promptRules } from './prompts';

function firstUnattended(campaign: Campaign): number {
  return campaign.dueRolls.findIndex((due) => !needsPerson(campaign, due));
}

/** Makes every due roll that needs nobody and, in a montage, answers every prompt. What is left waits. */
export function resolveDue(play: Play): void {
  const { campaign, montage } = play;
  if (campaign.prompts.length > 0) serveUnasked(play);
  for (;;) {
    const { prompts, dueRolls } = campaign;
    const prompt = montage && prompts.length > 0 ? prompts.shift() : undefined;
    if (prompt) {
      promptRules(prompt).byProtocol(play, prompt);
      continue;
    }
    if (dueRolls.length === 0) break;
    const index = montage ? 0 : firstUnattended(campaign);
    if (index < 0) break;
    const due = index === 0 ? dueRolls.shift() : dueRolls.splice(index, 1)[0];
    if (due) makeRoll(play, due);
  }
  keepTurnTaken(play);
}
