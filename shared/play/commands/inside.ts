import { formatSpan, refuse } from '../../core';
import { type Campaign, lampSchema, whole } from '../../model';
import { isWaiting } from '../../rules/engine';
import { comeOut, goInside, lightLamp, putOut, rouse, TURN, turnEndsAt } from '../../rules/inside';
import { LAMP_NAMES } from '../../wording';
import { command } from '../command';
import { begin } from './passing';

function requireInside({ inside, groupName }: Campaign): void {
  if (!inside) refuse(`${groupName} is not inside a place.`);
}

/** Forgets what is left of the group's own travel or waiting, which the GM has just overruled. A rest is only paused. */
function dropPassage(campaign: Campaign): void {
  const { passage, groupId } = campaign;
  if (!passage || passage.montage || (passage.groupId ?? groupId) !== groupId || isWaiting(campaign)) return;
  if (passage.activity !== 'rest' && passage.resumes?.activity !== 'rest') campaign.passage = null;
}

export const insideCommands = {
  goInside: command({}, 'Go inside', (play) => {
    goInside(play);
    dropPassage(play.campaign);
  }),

  comeOut: command({}, 'Come out', (play) => {
    requireInside(play.campaign);
    comeOut(play);
    dropPassage(play.campaign);
  }),

  explore: command(
    { turns: whole(1, 144).default(1) },
    ({ turns }) => `Explore for ${formatSpan(turns * TURN)}`,
    (play, { turns }) => {
      const { campaign } = play;
      requireInside(campaign);
      if (campaign.scene.fight) refuse('End the encounter first.');
      dropPassage(campaign);
      rouse(campaign);
      begin(play, turnEndsAt(campaign, turns), 'wait');
    },
  ),

  /** Null puts the light out. What is left of it keeps. */
  setLamp: command(
    { lamp: lampSchema.nullable() },
    ({ lamp }) => (lamp ? `Light a ${LAMP_NAMES[lamp].toLowerCase()}` : 'Put the light out'),
    (play, { lamp }) => {
      const { campaign } = play;
      requireInside(campaign);
      const lit = campaign.flame.lamp;
      campaign.scene.light = null;
      if (lamp) {
        rouse(campaign);
        if (lamp !== lit) lightLamp(play, lamp);
      } else {
        play.journal?.add('lampPutOut', { lamp: lit ?? refuse('Nothing is lit.') });
        putOut(campaign);
      }
    },
  ),
};
