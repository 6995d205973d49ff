import { DAY } from '../../core';
import type { Campaign, Character } from '../../model';
import { type Play, remember } from '../engine';
import { currentEndurance } from '../rulesets';

const POINTS_KEPT = 120;
/** A disease can leave someone without a level for a night or two, in the middle of its course. */
const LULL = 3 * DAY;

function pointOf(character: Character, at: number): Character['course'][number] {
  return { at, exhaustion: character.exhaustion.length, endurance: currentEndurance(character) };
}

export function chartCourse(play: Play, character: Character): void {
  remember(play, character.course, pointOf(character, play.campaign.clock), POINTS_KEPT);
}

/** The present bout of ill health, from the last spell of full health until now. Empty for someone well. */
export function episodeOf({ clock }: Campaign, character: Character): Character['course'] {
  const full = character.sheet.scores.endurance;
  const now = pointOf(character, clock);
  const points = [...character.course, now];
  const isWhole = (point: typeof now): boolean => point.exhaustion === 0 && point.endurance >= full;
  if (isWhole(now) && character.illnesses.length === 0) return [];
  const from =
    points.findLastIndex(
      (point, index) => isWhole(point) && (points[index + 1] ?? now).at - point.at > LULL,
    ) + 1;
  const bout = points.slice(from);
  return bout.every(isWhole) ? [] : bout;
}
