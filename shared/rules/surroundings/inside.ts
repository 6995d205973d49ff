import { type Campaign, isSettled, type Lamp, type Place } from '../../model';

/** It is inside a place and on its feet: searching, talking or fighting, and not resting. */
export function isExploring({ inside, activity, scene }: Campaign): boolean {
  return inside !== null && scene.awake && (activity === 'wait' || scene.fight !== null);
}

/** Where people live there is light, unless the GM says otherwise. */
export function hasOwnLight({ isLit, feeds, kind }: Place): boolean {
  return isLit ?? (feeds || isSettled(kind));
}

/** A torch or lantern is put by while the group rests. */
export function burningLamp(campaign: Campaign): Lamp | null {
  return isExploring(campaign) ? campaign.flame.lamp : null;
}
