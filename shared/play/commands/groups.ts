import { z } from 'zod';
import { id, name, type Point, pointSchema } from '../../model';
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
import { midSentence } from '../../wording';
import { wholeOf } from '../../world';
import { command, several } from '../command';
import { routeCommands } from './route';

const shareFields = shareSchema.partial().shape;

/** They do not wait out a stay that the rest have planned. */
function setOutFor(play: Play, goal: { placeId?: string; point?: Point }): void {
  leaveOn(play.campaign, 0);
  routeCommands.goTo.run(play, goal);
}

export const groupCommands = {
  /**
   * Those characters become a new group. Whatever is left out of the command is shared by head. They go to `placeId`
   * or the hex at `point` if there is one, and otherwise either keep to the route or camp.
   */
  split: command(
    {
      ...shareFields,
      who: several,
      name: name.optional(),
      goesOn: z.boolean().optional(),
      placeId: id.optional(),
      point: pointSchema.optional(),
    },
    'Split up',
    (play, input) => {
      const { campaign } = play;
      const usual = shareByHead(campaign, input.who);
      const { who, placeId, point, animalIds = usual.animalIds } = input;
      const { name = usualGroupName(campaign, who), goesOn = usuallyGoesOn(campaign) } = input;
      const share = {
        who,
        stores: { ...usual.stores, ...input.stores },
        animalIds,
        gear: { ...usual.gear, ...input.gear },
      };
      split(play, share, name, (parted) => {
        if (placeId !== undefined || point) setOutFor(parted, { placeId, point });
        else if (!goesOn) makeCamp(parted.campaign);
      });
    },
  ),

  handOver: command(
    { ...shareFields, otherId: id },
    'Hand over',
    (play, { otherId, who = [], stores = {}, animalIds = [], gear = {} }) =>
      handOver(play, otherId, { who, stores, animalIds, gear }),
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
    (_, { groupName }) => `Show ${midSentence(groupName)} to the players`,
    ({ campaign }) => {
      for (const group of wholeOf(campaign).groups) group.isFollowed = group.id === campaign.groupId;
    },
  ),

  abandonGroup: command({}, (_, { groupName }) => `Give up ${midSentence(groupName)}`, abandon),
};
