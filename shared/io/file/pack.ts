import { z } from 'zod';
import { calendarSchema, type Campaign, librarySchema, rulesSchema, SHELVES } from '../../model';
import { FORMAT_VERSION } from './format';
import { openDocument, unexpected, type Unreadable } from './migrations';
import { itemsOf, libraryOf, linksOf, packKey } from './pack-links';
import { check, type Problem } from './problems';

/** Units and who rolls the dice are one GM's habits, so they stay at home. */
const houseRulesSchema = rulesSchema.omit({ units: true, gmRollsOwnDice: true });

const packSchema = z.strictObject({
  library: librarySchema,
  calendar: calendarSchema.optional(),
  rules: houseRulesSchema.optional(),
});
export type Pack = z.infer<typeof packSchema>;

export const packFileSchema = z.strictObject({
  format: z.literal('waybook-pack'),
  version: z.literal(FORMAT_VERSION),
  ...packSchema.shape,
});

/** What a campaign has one of, where it has many records. */
export const PACK_SETTINGS = { calendar: 'Calendar', rules: 'House rules' };
export type PackSetting = keyof typeof PACK_SETTINGS;

export function houseRulesOf({ rules }: Pick<Campaign, 'rules'>): NonNullable<Pack['rules']> {
  return houseRulesSchema.strip().parse(rules);
}

/**
 * The chosen settings and records, and all that they lead to: a table brings its creatures, a creature its poison.
 * Each is chosen by its `packKey`, or by the setting's name.
 */
export function gatherPack(campaign: Campaign, chosenKeys: Iterable<string>): Pack {
  const { library, calendar } = campaign;
  const wanted = new Set(chosenKeys);
  const items = itemsOf(library);
  for (const key of wanted) {
    const [shelf, item] = [SHELVES.find((on) => key.startsWith(packKey(on, ''))), items.get(key)];
    for (const link of shelf && item ? linksOf(shelf, item) : []) wanted.add(packKey(link.shelf, link.id));
  }
  return {
    library: libraryOf((shelf) => library[shelf].filter(({ id }) => wanted.has(packKey(shelf, id)))),
    ...(wanted.has('calendar') && { calendar }),
    ...(wanted.has('rules') && { rules: houseRulesOf(campaign) }),
  };
}

export function writePackFile(pack: Pack): string {
  return `${JSON.stringify({ format: 'waybook-pack', version: FORMAT_VERSION, ...pack }, null, 2)}\n`;
}

function brokenLinks({ library }: Pack): Problem[] {
  const items = itemsOf(library);
  return SHELVES.flatMap((shelf) =>
    library[shelf].flatMap((item, index) => {
      const messages = linksOf(shelf, item)
        .map((link) => packKey(link.shelf, link.id))
        .filter((key) => !items.has(key))
        .map((key) => `“${item.name}” needs ${key}, which the pack lacks.`);
      if (items.get(packKey(shelf, item.id)) !== item) messages.push(`The id “${item.id}” is used twice.`);
      return messages.map((message) => ({ path: ['library', shelf, index], message }));
    }),
  );
}

export function readPackFile(text: string): Pack | Unreadable {
  const opened = openDocument(text, 'waybook-pack');
  if ('fault' in opened) return opened;
  const checked = check(packFileSchema, opened.document);
  if ('problems' in checked) return unexpected(checked.problems);
  const problems = brokenLinks(checked.value);
  if (problems.length > 0) return unexpected(problems);
  const { format: _format, version: _version, ...pack } = checked.value;
  return pack;
}
