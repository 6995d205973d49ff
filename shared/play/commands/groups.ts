import { z } from 'zod';
import { id, name } from '../../model';
import { holdClock, type Play } from '../../rules/engine';
import {
  abandon,
  handOver,
  join,
  makeCamp,
  renameGroup,
  shareByHead,
  shareSchema,
  split,
  usualGroupName,
  usuallyGoesOn,
} from '../../rules/groups';
import { leaveOn } from '../../rules/travel';
import { wholeOf } from '../../world';
import { command, several } from '../command';
import { routeCommands } from './route';

const shareFields = shareSchema.partial().shape;

/** They do not wait out a stay that the rest have planned. */
function setOutFor(play: Play, placeId: string): void {
  leaveOn(play.campaign, 0);
  routeCommands.goTo.run(play, { placeId });
}

export const groupCommands = {
  /**
   * Those characters become a new group. Whatever is left out of the command is shared by head. They go to `placeId`
   * if there is one, and otherwise either keep to the route or camp.
   */
  split: command(
    {
      ...shareFields,
      who: several,
      name: name.optional(),
      goesOn: z.boolean().optional(),
      placeId: id.optional(),
    },
    'Split up',
    (play, input) => {
      const { campaign } = play;
      const usual = shareByHead(campaign, input.who);
      const { who, animalIds = usual.animalIds, gearIds = usual.gearIds } = input;
      const { name = usualGroupName(campaign, who), goesOn = usuallyGoesOn(campaign) } = input;
      const share = { who, stores: { ...usual.stores, ...input.stores }, animalIds, gearIds };
      split(play, share, name, (parted) => {
        if (input.placeId !== undefined) setOutFor(parted, input.placeId);
        else if (!goesOn) makeCamp(parted.campaign);
      });
    },
  ),

  handOver: command(
    { ...shareFields, otherId: id },
    'Hand over',
    (play, { otherId, who = [], stores = {}, animalIds = [], gearIds = [] }) =>
      handOver(play, otherId, { who, stores, animalIds, gearIds }),
  ),

  /** The joined group follows the route of the one that the command is for. */
  join: command({ otherId: id }, 'Join up', (play, { otherId }) => {
    join(play, otherId);
    holdClock(play);
  }),

  renameGroup: command({ name }, 'Rename a group', (play, { name }) => renameGroup(play, name)),

  /** The players' window shows this group from now on. */
  followGroup: command(
    {},
    (_, { groupName }) => `Show ${groupName} to the players`,
    ({ campaign }) => {
      for (const group of wholeOf(campaign).groups) group.isFollowed = group.id === campaign.groupId;
    },
  ),

  abandonGroup: command({}, (_, { groupName }) => `Give up ${groupName}`, abandon),
};
