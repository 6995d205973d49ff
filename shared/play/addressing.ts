import { byId } from '../core';
import type { WholeCampaign } from '../model';

/** The fields in which a command names a character, a foe or a prompt. */
interface Naming {
  type: string;
  who?: unknown;
  id?: unknown;
  ids?: unknown;
  promptId?: unknown;
  tests?: unknown;
}

/** Those that mean nothing when done to each group's share of the characters. */
const TO_ONE_GROUP = ['split', 'handOver', 'note'];

/** Those that go on with a passage, which is for the group that it was ordered for. */
const CONTINUING = ['resume', 'continueMontage'];

function holderOf({ party, groups }: WholeCampaign, id: unknown): string | undefined {
  if (typeof id !== 'string') return undefined;
  const holder = groups.find(({ prompts, scene }) => byId(prompts, id) ?? byId(scene.foes, id));
  return byId(party, id)?.groupId ?? holder?.id;
}

/**
 * The group that a command is for: that of whoever or whatever it names, or else the one that it was `sentTo`.
 * One that is done to characters of several groups becomes one for each.
 */
export function addressed<Command extends Naming>(
  whole: WholeCampaign,
  command: Command,
  sentTo: string | undefined,
): { command: Command; groupId: string | undefined }[] {
  if (whole.groups.length === 1) return [{ command, groupId: sentTo }];
  const { type, who, id, ids, promptId, tests } = command;
  if (CONTINUING.includes(type))
    return [{ command, groupId: byId(whole.groups, whole.passage?.groupId ?? null)?.id ?? sentTo }];
  const tested = Array.isArray(tests) ? (tests as (Naming | null)[]).map((test) => test?.who) : [];
  const holders = [promptId, who, id, ids, tested].flat().flatMap((one) => holderOf(whole, one) ?? []);
  const [groupId = sentTo, ...others] = new Set(holders);
  if (groupId === undefined || others.length === 0 || !Array.isArray(who) || TO_ONE_GROUP.includes(type))
    return [{ command, groupId }];
  return [groupId, ...others].map((each) => ({
    command: { ...command, who: who.filter((one) => (holderOf(whole, one) ?? groupId) === each) },
    groupId: each,
  }));
}
