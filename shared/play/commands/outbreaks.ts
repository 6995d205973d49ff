import { z } from 'zod';
import { peek, refuse } from '../../core';
import { type Campaign, id, outbreakStageSchema } from '../../model';
import { carryOn, fromLibrary, promptId, takePrompt } from '../../rules/engine';
import {
  atStage,
  dropOutbreaks,
  isActive,
  isSameOutbreak,
  namesOfOutbreak,
  outbreakDay,
  type OutbreakKey,
  placeVisited,
  setOutbreak,
  startOutbreak,
  tellOfOutbreak,
} from '../../rules/outbreaks';
import { goIn, keepApart } from '../../rules/travel';
import { keepsApart, wholeOf } from '../../world';
import { command } from '../command';

const outbreak = { placeId: id, diseaseId: id };

function labelled(verb: string): (key: OutbreakKey, campaign: Campaign) => string {
  return (key, campaign) => {
    const { disease, place } = namesOfOutbreak(campaign, key);
    return `${verb} ${disease} in ${place}`;
  };
}

function mustExist({ outbreaks }: Campaign, key: OutbreakKey): void {
  if (!peek(outbreaks).some((one) => isSameOutbreak(one, key)))
    refuse('There is no such outbreak.', 'missing');
}

export const outbreakCommands = {
  /** Also sets the stage of one that is there. The stage starts afresh, even in a place that was spared. */
  startOutbreak: command(
    { ...outbreak, stage: outbreakStageSchema },
    (input, campaign) => `Set ${namesOfOutbreak(campaign, input).disease} ${input.stage}`,
    (play, { stage, ...key }) => startOutbreak(play, key, stage),
  ),

  /** The place is then spared it, as if it had run its course. */
  endOutbreak: command(outbreak, labelled('End'), ({ campaign, journal }, key) => {
    mustExist(campaign, key);
    journal?.add('outbreakSet', { ...namesOfOutbreak(campaign, key), stage: 'over' });
    setOutbreak(campaign, key, 'over');
  }),

  removeOutbreak: command(outbreak, labelled('Remove'), ({ campaign }, key) =>
    dropOutbreaks(wholeOf(campaign), (one) => isSameOutbreak(one, key)),
  ),

  /** Ends every outbreak of a disease, and turns its carriers back. */
  endEpidemic: command(
    { diseaseId: id },
    ({ diseaseId }, campaign) => `End ${fromLibrary(campaign, 'diseases', diseaseId).name} everywhere`,
    ({ campaign, journal }, { diseaseId }) => {
      const [diseases, today] = [peek(campaign.library.diseases), outbreakDay(campaign)];
      campaign.outbreaks = peek(campaign.outbreaks).flatMap((one) => {
        if (one.diseaseId !== diseaseId || one.stage === 'over') return one;
        return isActive(one) ? atStage(diseases, one, 'over', today) : [];
      });
      journal?.add('outbreakEnded', { disease: fromLibrary(campaign, 'diseases', diseaseId).name });
    },
  ),

  tellOfOutbreak: command(outbreak, labelled('Tell of'), tellOfOutbreak),

  /** At any place, as with a contagious patient. It also answers the question that an outbreak asks. */
  keepApart: command(
    { promptId, isApart: z.boolean() },
    ({ isApart }) => (isApart ? 'Keep apart' : 'Go in'),
    (play, { isApart, ...answer }) => {
      const { campaign } = play;
      const isAsked =
        answer.promptId !== undefined || campaign.prompts.some(({ kind }) => kind === 'outbreak');
      if (isAsked) takePrompt(campaign, 'outbreak', answer);
      const place = placeVisited(campaign) ?? refuse(`${campaign.groupName} is not at a place.`);
      if (isAsked || isApart !== keepsApart(campaign)) (isApart ? keepApart : goIn)(play, place);
      if (isAsked) carryOn(play);
    },
  ),
};
