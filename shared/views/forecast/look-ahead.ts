import { byId, newDice } from '../../core';
import type { Activity, Campaign, DueRoll } from '../../model';
import { promptRules, step } from '../../play';
import type { Play } from '../../rules/engine';
import { ruleOf, type Surroundings } from '../../rules/hazards';
import { surroundingsOf } from '../../rules/surroundings';
import { prepareToMarch } from '../../rules/travel';
import { copyForPlay } from './copy';
import { unattended } from './play-out';

/** A stop of the clock. */
export interface Moment {
  /** One copy serves every moment, so read it before asking for the next. */
  future: Campaign;
  /** The rolls that fall due. */
  due: DueRoll[];
  /** How the time since the last moment was spent. */
  around: Surroundings;
}

/** The party finishes what it has begun, and then travels on. A scene that the GM has made hot or cold is played on. */
function plansOf({
  passage,
  activity,
  scene,
  groupId,
  restsUntil,
}: Campaign): { until: number; activity: Activity }[] {
  const isInScene = activity === 'wait' && scene.temperature !== null;
  const begun = [passage, passage?.resumes].flatMap((span) => span ?? []);
  const own = begun.filter((span) => (span.groupId ?? groupId) === groupId);
  return [
    ...own,
    { until: restsUntil, activity: 'rest' },
    { until: Infinity, activity: isInScene ? 'wait' : 'travel' },
  ];
}

function answerPrompts(play: Play): void {
  for (let prompt; (prompt = play.campaign.prompts.shift());) promptRules(prompt).byProtocol(play, prompt);
}

/**
 * Runs the real clock on a copy, from this moment on, and leaves every roll unrolled. So the weather holds, nothing
 * is met, and no save is passed or failed.
 */
export function* momentsAhead(campaign: Campaign, until: number): Generator<Moment> {
  const future = copyForPlay({
    ...campaign,
    scene: { ...campaign.scene, foes: [], fight: null },
    world: { ...campaign.world, traps: [] },
    outbreaks: [],
    passage: null,
    prompts: campaign.prompts.filter(({ kind }) => kind !== 'encounter'),
    reminders: [],
  });
  const play = unattended(future, newDice('unused'), null);
  let around = surroundingsOf(future);
  for (const plan of plansOf(campaign)) {
    future.activity = plan.activity;
    while (future.clock < Math.min(until, plan.until)) {
      answerPrompts(play);
      const due = future.dueRolls.splice(0);
      yield { future, due, around };
      for (const roll of due) {
        if (roll.kind !== 'save') continue;
        const character = byId(future.party, roll.who);
        if (character) ruleOf(roll).skip?.(play, character, roll);
      }
      prepareToMarch(play);
      answerPrompts(play);
      around = step(play, plan.until);
    }
  }
}
