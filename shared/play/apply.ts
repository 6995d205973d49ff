import { Immer } from 'immer';
import type { z } from 'zod';
import {
  changedParts,
  type Delta,
  diff,
  patch,
  peek,
  plain,
  type Refusal,
  refuse,
  Refused,
  resumeDice,
} from '../core';
import { type Campaign, campaignSchema, type Entry, type WholeCampaign } from '../model';
import { everyGroup, Journal, type Play, playOf } from '../rules/engine';
import { notePartings } from '../rules/groups';
import { checkStillLost, lookIfMoved } from '../rules/navigation';
import { followCalendar } from '../rules/plots';
import { mendRoute } from '../rules/routes';
import { noticeOutbreaks } from '../rules/travel';
import { atlasOf, campaignOf } from '../world';
import { addressed } from './addressing';
import { refuseOverflow } from './ceilings';
import { runClock } from './clock';
import type { CommandSpec } from './command';
import { ailmentCommands } from './commands/ailments';
import { checkCommands } from './commands/checks';
import { choiceCommands } from './commands/choices';
import { encounterCommands } from './commands/encounters';
import { fightCommands } from './commands/fights';
import { gearCommands } from './commands/gear';
import { groupCommands } from './commands/groups';
import { insideCommands } from './commands/inside';
import { libraryCommands } from './commands/library';
import { mapCommands } from './commands/map';
import { hexCommands } from './commands/map-hexes';
import { marketCommands } from './commands/market';
import { navigationCommands } from './commands/navigation';
import { outbreakCommands } from './commands/outbreaks';
import { partyCommands } from './commands/party';
import { passingCommands } from './commands/passing';
import { peopleCommands } from './commands/people';
import { perceptionCommands } from './commands/perception';
import { placeCommands } from './commands/places';
import { plotCommands } from './commands/plots';
import { recordCommands } from './commands/records';
import { revealCommands } from './commands/reveal';
import { rollCommands } from './commands/rolls';
import { routeCommands } from './commands/route';
import { settingCommands } from './commands/settings';
import { tableCommands } from './commands/tables';
import { timeCommands } from './commands/time';
import { travelCommands } from './commands/travel';
import { worldCommands } from './commands/world';
import { regionCommands } from './commands/region';
import { worldRemovalCommands } from './commands/world-removal';
import { brokenInvariants } from './invariants';
import { dropLeftovers } from './leftovers';
import { promptCommands } from './prompts';

// Freezing would reach into the parts that the result shares with the caller's campaign.
const immer = new Immer({ autoFreeze: false });

const COMMANDS = {
  ...passingCommands,
  ...promptCommands,
  ...rollCommands,
  ...partyCommands,
  ...groupCommands,
  ...gearCommands,
  ...worldCommands,
  ...worldRemovalCommands,
  ...mapCommands,
  ...hexCommands,
  ...revealCommands,
  ...regionCommands,
  ...routeCommands,
  ...navigationCommands,
  ...placeCommands,
  ...peopleCommands,
  ...insideCommands,
  ...plotCommands,
  ...travelCommands,
  ...marketCommands,
  ...choiceCommands,
  ...timeCommands,
  ...encounterCommands,
  ...fightCommands,
  ...ailmentCommands,
  ...outbreakCommands,
  ...checkCommands,
  ...perceptionCommands,
  ...libraryCommands,
  ...recordCommands,
  ...tableCommands,
  ...settingCommands,
};

type Commands = typeof COMMANDS;
type CommandOf<Type extends string, Spec> =
  Spec extends CommandSpec<infer Shape> ? z.input<z.ZodObject<Shape & { type: z.ZodLiteral<Type> }>> : never;
export type SingleCommand = { [Type in keyof Commands]: CommandOf<Type, Commands[Type]> }[keyof Commands];

/** Several commands as one step: all are carried out, or none. */
interface Batch {
  type: 'batch';
  label: string;
  commands: SingleCommand[];
}

/** It is for the group of the character or prompt that it names, or else the group that it names, or the first. */
export type Command = (SingleCommand | Batch) & { groupId?: string };

/** One undoable step. */
export interface Applied {
  campaign: WholeCampaign;
  entries: Entry[];
  /** What the step did, for "Undo …". */
  label: string;
  /** Both are undefined where the campaign is as it was. */
  undo: Delta | undefined;
  redo: Delta | undefined;
}

function specOf(command: SingleCommand): CommandSpec {
  return Object.hasOwn(COMMANDS, command.type)
    ? COMMANDS[command.type]
    : refuse('There is no such command.', 'invalid');
}

/** The command's rule alone, on a campaign that may be changed in place, such as a forecast's copy. */
export function runCommand(play: Play, command: SingleCommand): void {
  specOf(command).run(play, command);
}

function fault(path: string, what = ''): never {
  refuse(`That went wrong through a fault in Waybook, so nothing was changed. At ${path}: ${what}`, 'fault');
}

/**
 * The last defence against a campaign that its own file could not hold. A command refuses what may not be asked, so
 * whatever this finds is a fault in the rules. Only the parts that changed are checked.
 */
function guard(before: WholeCampaign, after: WholeCampaign, change: Delta | undefined): void {
  for (const { schema, value, path } of changedParts(campaignSchema, after, change)) {
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (issue) fault([...path, ...issue.path].join('.'), issue.message);
  }
  const [broken] = brokenInvariants(after, before);
  if (broken) fault(broken.path, broken.message);
}

function hasGroundChanged(before: WholeCampaign, now: Campaign): boolean {
  const [was, is] = [atlasOf(before), atlasOf(now)];
  return (
    was.places !== is.places || was.ways !== is.ways || was.map !== is.map || was.countries !== is.countries
  );
}

function carryOut(
  campaign: WholeCampaign,
  commands: readonly SingleCommand[],
  sentTo: string | undefined,
  onClock: Play['onClock'],
): Applied {
  const random = resumeDice(campaign.dice);
  let drafted = campaign;
  const done: ReturnType<CommandSpec['run']>[] = [];
  const written: Entry[][] = [];
  function carryOutOne(command: SingleCommand, groupId: string | undefined): void {
    drafted = immer.produce(drafted, (draft) => {
      const own = campaignOf(draft, groupId);
      const journal = new Journal(own);
      const play: Play = {
        campaign: own,
        random,
        journal,
        montage: false,
        running: false,
        legsToLeave: null,
        onClock,
      };
      done.push(specOf(command).run(play, command));
      if (peek(own.calendar) !== drafted.calendar) followCalendar(play, drafted.calendar);
      // A command can move a group, or the ground under it.
      const moving = draft.groups.map(({ id }) => playOf(play, id));
      moving.forEach(checkStillLost);
      if (hasGroundChanged(drafted, own)) moving.forEach(mendRoute);
      const plays = everyGroup(play);
      for (const each of plays) lookIfMoved(each, drafted);
      notePartings(plays);
      plays.forEach(noticeOutbreaks);
      plays.forEach(dropLeftovers);
      runClock(play);
      Object.assign(draft.dice, random.state());
      written.push(plain(journal.entries));
    });
  }
  for (const sent of commands)
    for (const { command, groupId } of addressed(drafted, sent, sentTo)) carryOutOne(command, groupId);
  // A command may replace a whole list to change one item. Patching gives the others their old identity back.
  const redo = diff(campaign, drafted);
  const after = patch(campaign, redo);
  for (const { confirm } of done) confirm(after);
  refuseOverflow(after);
  guard(campaign, after, redo);
  return {
    campaign: after,
    entries: written.flat(),
    label: done.at(-1)?.label ?? '',
    undo: diff(after, campaign),
    redo,
  };
}

/** Carries out a command, and leaves its input alone. What `onClock` throws ends the command. */
export function apply(
  campaign: WholeCampaign,
  command: Command,
  { onClock }: Pick<Play, 'onClock'> = {},
): Applied | { refusal: Refusal } {
  try {
    if (command.type !== 'batch') return carryOut(campaign, [command], command.groupId, onClock);
    return { ...carryOut(campaign, command.commands, command.groupId, onClock), label: command.label };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
