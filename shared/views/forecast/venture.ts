import type { Random } from '../../core/dice';
import type { Campaign } from '../../model';
import { runClock, runCommand, type SingleCommand } from '../../play';
import { unattended } from './play-out';

/**
 * A campaign to forecast. An act that rolls dice cannot be tried out beforehand, since every run would then share one
 * roll, and that the campaign's next. So it is left as the `opening`, which each run plays with its own dice.
 */
export interface Venture extends Campaign {
  /** Only commands that change no more than the clock does. */
  opening?: SingleCommand[];
}

export function playOpening(campaign: Campaign, opening: readonly SingleCommand[], random: Random): void {
  campaign.passage = null;
  for (const command of opening) {
    const play = unattended(campaign, random, null);
    runCommand(play, command);
    runClock(play);
  }
}

/** Going in, and then keeping apart. A group with nowhere to go on to stays until the morning. */
export function answersAtTheGate(campaign: Campaign): Venture[] {
  const night: SingleCommand[] = campaign.journey.ahead.length === 0 ? [{ type: 'longRest' }] : [];
  return [false, true].map((isApart) => ({
    ...campaign,
    opening: [{ type: 'keepApart', isApart }, ...night],
  }));
}
