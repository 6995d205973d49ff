import { fewNames } from '../../core';
import type { Play } from '../engine';

/** What the GM set up for one place does not follow the party down the road. */
export function leaveScene({ campaign: { scene }, journal }: Play): void {
  if (scene.light !== null) {
    scene.light = null;
    journal?.add('lightReset', {});
  }
  if (scene.foes.length > 0) {
    journal?.add('leftBehind', { names: fewNames(scene.foes) });
    scene.foes = [];
  }
}
