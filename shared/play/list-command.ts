import { z } from 'zod';
import { edited, isRecord, itemAt, type ListEdit, nameOfItem, peek, plain } from '../core';
import { type Campaign, count } from '../model';
import type { Play } from '../rules/engine';
import { checked, command, type CommandSpec } from './command';
import { requireRecords } from './references';

/** The items are checked afterwards, as part of the list. */
const editSchema = z
  .discriminatedUnion('verb', [
    z.object({ verb: z.literal('add'), items: z.array(z.unknown()).min(1), at: count.optional() }),
    z.object({ verb: z.literal('change'), at: count, changes: z.unknown() }),
    z.object({ verb: z.literal('remove'), at: count }),
    z.object({ verb: z.literal('move'), at: count, to: count }),
  ])
  .transform((edit) => {
    // A command's input is plain JSON, which would lose a field that is set to undefined in order to clear it.
    const changes = edit.verb === 'change' && isRecord(edit.changes) ? edit.changes : {};
    return { ...edit, cleared: Object.keys(changes).filter((key) => changes[key] === undefined) };
  });

const VERBS = { change: 'Edit', remove: 'Remove', move: 'Move' };

type Input<Owner extends z.ZodRawShape, Item> = z.output<z.ZodObject<Owner>> & { edit: ListEdit<Item> };

interface List<Owner extends z.ZodRawShape, Item> {
  /** Follows "Add" in the label for Undo: "a leg", "gear". The other verbs name the item. */
  noun: string;
  schema: z.ZodType<Item[]>;
  /** The command's fields that say whose list it is, if there are several. */
  owner?: Owner;
  /** For an item that has no name of its own. */
  nameOf?: (item: Item, campaign: Campaign) => string;
  get: (campaign: Campaign, input: Input<Owner, Item>) => readonly Item[];
  /** Stores the edited list, with whatever follows from the edit. */
  put: (play: Play, items: Item[], input: Input<Owner, Item>) => void;
}

export type ListCommand<Item, Owner extends z.ZodRawShape = {}> = CommandSpec<
  Owner & { edit: z.ZodType<ListEdit<Item>, ListEdit<Item>> }
>;

/** A command whose `edit` adds to a list, or changes, removes or moves one of its items. */
export function listCommand<Item, Owner extends z.ZodRawShape = {}>({
  noun,
  schema,
  owner,
  nameOf = (item) => nameOfItem(item as string | { name: string }),
  get,
  put,
}: List<Owner, Item>): ListCommand<Item, Owner> {
  const shape = { ...owner, edit: editSchema } as z.ZodRawShape;
  return command(
    shape,
    (raw, campaign) => {
      const input = raw as Input<Owner, Item>;
      const { edit } = input;
      if (edit.verb === 'add') return `Add ${noun}`;
      return `${VERBS[edit.verb]} ${nameOf(itemAt(get(campaign, input), edit.at), campaign)}`;
    },
    (play, raw) => {
      const input = raw as Input<Owner, Item>;
      const { at = 0, cleared = [] } = input.edit as { at?: number; cleared?: string[] };
      const list = edited(plain(get(play.campaign, input)), input.edit);
      for (const key of cleared) delete (list[at] as Record<string, unknown>)[key];
      const items = checked(schema, list);
      requireRecords(schema, items, peek(play.campaign.library));
      put(play, items, input);
    },
  ) as CommandSpec<never>;
}
