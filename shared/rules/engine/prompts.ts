import { refuse } from '../../core';
import { type Campaign, id, type Prompt, type PromptOf } from '../../model';
import { newId, type Play } from './play';

type Question = { [Kind in Prompt['kind']]: Omit<PromptOf<Kind>, 'id'> }[Prompt['kind']];

/** Stops the clock with a question, behind those that wait already unless it goes `first`. */
export function ask(play: Play, question: Question, place: 'first' | 'last' = 'last'): void {
  const prompt = { id: newId(play), ...question };
  if (place === 'first') play.campaign.prompts.unshift(prompt);
  else play.campaign.prompts.push(prompt);
}

/**
 * The field by which an answer names its prompt, so that one given twice cannot settle the next.
 * Left out, it means the first of its kind.
 */
export const promptId = id.optional();

export function openPrompt<Kind extends Prompt['kind']>(
  { prompts }: Campaign,
  kind: Kind,
  answer: { promptId?: string },
): PromptOf<Kind> {
  const prompt = prompts.find(
    (open): open is PromptOf<Kind> => open.kind === kind && open.id === (answer.promptId ?? open.id),
  );
  return prompt ?? refuse('That question has already been answered.', 'missing');
}

/** The same, taken off the list because it is being answered. */
export function takePrompt<Kind extends Prompt['kind']>(
  campaign: Campaign,
  kind: Kind,
  answer: { promptId?: string },
): PromptOf<Kind> {
  const prompt = openPrompt(campaign, kind, answer);
  campaign.prompts.splice(campaign.prompts.indexOf(prompt), 1);
  return prompt;
}
