import { HOUR } from '../../core';
import type { Character, Rules } from '../../model';
import { currentPlace } from '../../world';
import { addExhaustion, levelOf, whyHelpless } from '../ailments';
import { livingCharacter } from '../party';
import { dcFigure, figureIn } from './figures';
import type { Hazard } from './hazard';

const DC = dcFigure('forcedMarchDc', 'Forced march base DC', 10);

/** Seconds marched today beyond the usual day's march. */
function overtime({ day }: Rules, { exertion }: Character): number {
  return exertion.marched - (day.halt - day.setOut) * HOUR;
}

export const FORCED_MARCH: Hazard = {
  name: 'Forced march',
  figures: [DC],
  timer: {
    startsIn: (around) => around.longMarch,
    dueIn({ rules }, character, around) {
      const over = overtime(rules, character);
      return around.longMarch ? HOUR - (over < 0 ? over : over % HOUR) : Infinity;
    },
    pass({ campaign }, character, around) {
      const hours = overtime(campaign.rules, character) / HOUR;
      if (!around.longMarch || hours < 1 || !Number.isInteger(hours) || whyHelpless(campaign, character))
        return;
      if (hours === 1 && currentPlace(campaign)) return;
      campaign.dueRolls.push({ kind: 'save', against: 'forcedMarch', who: character.id, failed: null });
    },
  },
  saves: {
    forcedMarch: {
      words: () => 'the forced march',
      dc: (campaign, { who }) =>
        figureIn(campaign.rules, DC) +
        Math.floor(overtime(campaign.rules, livingCharacter(campaign, who)) / HOUR),
      cost: () => 'level',
      fail: (play, character) => addExhaustion(play, character, levelOf('ordinary')),
    },
  },
  text: (rules) => [
    [
      'default',
      `Each hour of marching or riding beyond the usual ${rules.day.halt - rules.day.setOut} calls for a Fortitude save, at DC ${figureIn(rules, DC)} + the hours over. A failure is a level of ordinary exhaustion.`,
    ],
    [
      'default',
      'No save is needed to finish the last hour to a place, or to make up hours lost that day. Passengers and those who are carried make no save.',
    ],
  ],
};
