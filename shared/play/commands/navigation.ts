import { refuse } from '../../core';
import { beginSearch, findBearings, SEARCH_SECONDS } from '../../rules/navigation';
import { command } from '../command';
import { begin } from './passing';

export const navigationCommands = {
  searchArea: command({}, 'Search the area', (play) => {
    beginSearch(play);
    begin(play, play.campaign.clock + SEARCH_SECONDS, 'wait');
  }),

  /** The GM tells a lost group where it is. */
  setRight: command({}, 'Set them right', (play) => {
    if (!play.campaign.lost) refuse(`${play.campaign.groupName} is not lost.`);
    findBearings(play, 'told');
  }),
};
