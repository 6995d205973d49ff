import { DAY } from '../../core';
import type { Random } from '../../core/dice';
import { type Campaign, type Character, UNTOUCHED } from '../../model';
import { noLuck, runClock } from '../../play';
import { chartCourse } from '../../rules/ailments';
import type { Luck, Play } from '../../rules/engine';
import { isDead } from '../../rules/party';
import { whyGivenUp } from '../../rules/travel';
import { copyCharacter } from './copy';
import { unattended } from './play-out';

/** A run in which nobody is allowed to die. It shows what the rest of the road holds. */
export interface SparedRun {
  end: Campaign;
  /** Each death that there would have been. */
  deaths: { at: number; cause: string }[];
  luck: Luck;
}

function makeWhole(play: Play, character: Character): void {
  const whole = {
    ...character,
    ...UNTOUCHED,
    health: character.maxHealth,
    afflictions: [],
    exhaustion: [],
    illnesses: [],
    daysWithout: { food: 0, water: 0 },
  };
  Object.assign(character, copyCharacter(whole));
  chartCourse(play, character);
}

/** As `playOut`, and the same until the first death. Whoever would die or lie helpless gets up whole and goes on. */
export function playSpared(end: Campaign, random: Random, capDays: number): SparedRun {
  const until = end.clock + capDays * DAY;
  const deaths: SparedRun['deaths'] = [];
  const luck = noLuck();
  for (let isTruce = false; ;) {
    const [fallen, from] = [new Set<Character>(), end.clock];
    const passage = { until, activity: 'travel' as const, untilEvent: false, held: false };
    const play = unattended(end, random, isTruce ? Math.max(0, end.journey.ahead.length - 1) : 0, { luck });
    play.isTruce = isTruce;
    play.spare = (character, { cause }) => {
      fallen.add(character);
      deaths.push({ at: end.clock, cause });
      // They get up once the moment is over, or a fight would have no end.
      passage.until = end.clock;
    };
    end.passage = passage;
    runClock(play);
    const isLaidLow = end.clock > from && whyGivenUp(end) === 'helpless';
    if (fallen.size === 0 && !isLaidLow && !isTruce) return { end, deaths, luck };
    // A leg whose foes have killed has no more to show, and fighting on would only hold the party up.
    isTruce = [...fallen].some(({ health }) => health === 0) || (isTruce && fallen.size > 0);
    for (const character of end.party) {
      if (isDead(character)) continue;
      if (isLaidLow || fallen.has(character)) makeWhole(play, character);
      else if (isTruce) character.health = character.maxHealth;
    }
  }
}
