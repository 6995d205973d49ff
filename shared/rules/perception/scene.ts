import { someNames } from '../../core';
import type { Play } from '../engine';

/** What the GM set up for one place does not follow the party down the road. */
export function leaveScene({ campaign: { scene }, journal }: Play): void {
  if (scene.light !== null) {
    scene.light = null;
    journal?.add('ruling', 'The party moves on, and the light follows the clock again', { quiet: true });
  }
  if (scene.foes.length > 0) {
    journal?.add('encounter', `Left behind: ${someNames(scene.foes)}`, { secret: true });
    scene.foes = [];
  }
}
