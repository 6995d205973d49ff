import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import { type Campaign, type Character, UNTOUCHED } from '../../model';
import { runClock } from '../../play';
import { chartCourse } from '../../rules/ailments';
import type { Play } from '../../rules/engine';
import { isDead } from '../../rules/party';
import { whyGivenUp } from '../../rules/travel';
import { unattended } from './play-out';

/** A run in which nobody is allowed to die. It shows what the rest of the road holds. */
export interface SparedRun {
  end: Campaign;
  /** Each death that there would have been. */
  deaths: { at: number; cause: string }[];
}

function makeWhole(play: Play, character: Character): void {
  Object.assign(character, plain(UNTOUCHED), {
    health: character.maxHealth,
    afflictions: [],
    exhaustion: [],
    illnesses: [],
    daysWithout: { food: 0, water: 0 },
  });
  chartCourse(play, character);
}

/** As `playOut`, and the same until the first death. Whoever would die or lie helpless gets up whole and goes on. */
export function playSpared(end: Campaign, random: Random, capDays: number): SparedRun {
  const until = end.clock + capDays * DAY;
  const deaths: SparedRun['deaths'] = [];
  for (;;) {
    const [fallen, from] = [new Set<Character>(), end.clock];
    const passage = { until, activity: 'travel' as const, untilEvent: false, held: false };
    const play = unattended(end, random, 0);
    play.spare = (character, { cause }) => {
      fallen.add(character);
      deaths.push({ at: end.clock, cause });
      // They get up once the moment is over, or a fight would have no end.
      passage.until = end.clock;
    };
    end.passage = passage;
    runClock(play);
    if (end.clock > from && whyGivenUp(end) === 'helpless')
      for (const character of end.party) if (!isDead(character)) fallen.add(character);
    if (fallen.size === 0) return { end, deaths };
    for (const character of fallen) makeWhole(play, character);
  }
}
