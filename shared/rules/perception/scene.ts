import { fewNames } from '../../core';
import { endSceneConditions } from '../ailments';
import type { Play } from '../engine';
import { keepHours } from '../senses';

/** What the GM set up for one place does not follow the party down the road. */
function leaveScene({ campaign: { scene }, journal }: Play): void {
  if (scene.light !== null) {
    scene.light = null;
    journal?.add('lightReset', {});
  }
  if (scene.foes.length > 0) {
    journal?.add('leftBehind', { names: fewNames(scene.foes) });
    scene.foes = [];
  }
}

/** Call it as time starts to pass. Only a wait keeps a scene as it stands. */
export function settleScene(play: Play, moving: boolean): void {
  const { campaign } = play;
  if (moving) leaveScene(play);
  keepHours(campaign, moving);
  if (campaign.activity === 'wait' || play.isCalm) return;
  for (const character of campaign.party)
    if (character.afflictions.length > 0) endSceneConditions(play, character);
}
