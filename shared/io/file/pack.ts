import { z } from 'zod';
import {
  calendarSchema,
  type Campaign,
  CARRIED_LISTS,
  librarySchema,
  mapSchema,
  referencesIn,
  regionSchema,
  rulesSchema,
} from '../../model';
import { offTheMap } from '../../world';
import { FORMAT_VERSION } from './format';
import { openDocument, unexpected, type Unreadable } from './migrations';
import {
  carriedIn,
  holdingsIn,
  holdingsOf,
  isRegional,
  itemsOf,
  libraryIn,
  linksOf,
  PACK_LISTS,
  packKey,
} from './pack-links';
import { packedMap } from './pack-map';
import { check, type Problem } from './problems';

/** Units and who rolls the dice are one GM's habits, so they stay at home. */
const houseRulesSchema = rulesSchema.omit({ units: true, gmRollsOwnDice: true });

const packSchema = z.strictObject({
  library: librarySchema,
  region: regionSchema.optional(),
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
export const PACK_SETTINGS = { map: 'Map', calendar: 'Calendar', rules: 'House rules' };
export type PackSetting = keyof typeof PACK_SETTINGS;

export function houseRulesOf({ rules }: Pick<Campaign, 'rules'>): NonNullable<Pack['rules']> {
  return houseRulesSchema.strip().parse(rules);
}

/**
 * The chosen settings and records, and all that they lead to: a table brings its creatures, the map its countries,
 * and places the ways between them and the people in them. Each is chosen by its `packKey`, or by the setting's name.
 */
export function gatherPack(campaign: Campaign, chosenKeys: Iterable<string>): Pack {
  const { calendar, world } = campaign;
  const holdings = holdingsIn(campaign);
  const wanted = new Set(chosenKeys);
  for (const list of ['ways', ...CARRIED_LISTS] as const)
    for (const item of holdings[list]) {
      const sites = linksOf(list, item).filter((link) => isRegional(link.list));
      if (sites.length > 0 && sites.every((link) => wanted.has(packKey(link.list, link.id))))
        wanted.add(packKey(list, item.id));
    }
  const map = wanted.has('map') && world.map && packedMap(world.map);
  for (const { shelf, id } of map ? referencesIn(mapSchema, map) : []) wanted.add(packKey(shelf, id));
  const items = itemsOf(holdings);
  for (const key of wanted) {
    const [list, item] = [PACK_LISTS.find((on) => key.startsWith(packKey(on, ''))), items.get(key)];
    for (const link of list && item ? linksOf(list, item) : []) wanted.add(packKey(link.list, link.id));
  }
  const packed = holdingsOf((list) => holdings[list].filter(({ id }) => wanted.has(packKey(list, id))));
  const [{ places, ways }, carried] = [packed, carriedIn(packed)];
  const hasRegion = map || places.length + Object.keys(carried).length > 0;
  return {
    library: libraryIn(packed),
    ...(hasRegion && { region: { ...(map ? { places, ways, map } : offTheMap(packed)), ...carried } }),
    ...(wanted.has('calendar') && { calendar }),
    ...(wanted.has('rules') && { rules: houseRulesOf(campaign) }),
  };
}

export function writePackFile(pack: Pack): string {
  return `${JSON.stringify({ format: 'waybook-pack', version: FORMAT_VERSION, ...pack }, null, 2)}\n`;
}

function brokenLinks({ library, region }: Pack): Problem[] {
  const holdings = { ...library, ...region };
  const items = itemsOf(holdings);
  const onMap = (region?.map ? referencesIn(mapSchema, region.map) : [])
    .map(({ shelf, id }) => packKey(shelf, id))
    .filter((key) => !items.has(key))
    .map((key) => ({ path: ['region', 'map'], message: `The map needs ${key}, which the pack lacks.` }));
  const inRecords = PACK_LISTS.flatMap((list) =>
    (holdings[list] ?? []).flatMap((item, index) => {
      const messages = linksOf(list, item)
        .map((link) => packKey(link.list, link.id))
        .filter((key) => !items.has(key))
        .map((key) => `“${item.name}” needs ${key}, which the pack lacks.`);
      if (items.get(packKey(list, item.id)) !== item) messages.push(`The id “${item.id}” is used twice.`);
      if ('toId' in item && item.toId === item.fromId)
        messages.push(`“${item.name}” does not join two places.`);
      return messages.map((message) => ({
        path: [isRegional(list) ? 'region' : 'library', list, index],
        message,
      }));
    }),
  );
  return [...inRecords, ...onMap];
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
