import { z } from 'zod';
import { counted, someNames, titled } from '../../../../core';
import { groupBy, htmlToText, oneLine } from '../../../../core/text';
import type { PlaceKind } from '../../../../model';
import { IMPORT_LIMITS } from '../../limits';
import { type JsonObject, objectOf, textOf } from '../../text/json';
import { type MapPlace, refuseMoreThanRoom } from '../found-map';
import { pixelsSchema, type Save } from './save';

/** Routes and terrain find a place by the cell that it stands in. */
export interface Site {
  place: MapPlace;
  cell: number | undefined;
}

/** Leaves room in a place's notes for escapes, and for what the GM adds. */
const LONGEST_NOTE = 20_000;

/** In the generator's pixels. */
const ELBOW_ROOM = 1.5;

const BURG_KINDS = new Map<unknown, PlaceKind>([
  ['capital', 'city'],
  ['city', 'city'],
  ['town', 'town'],
  ['village', 'village'],
  ['hamlet', 'village'],
  ['fort', 'castle'],
  ['monastery', 'temple'],
  ['caravanserai', 'inn'],
]);

const MARKER_KINDS = new Map<unknown, PlaceKind>([
  ['inns', 'inn'],
  ['ruins', 'ruin'],
  ['necropolises', 'ruin'],
  ['dungeons', 'dungeon'],
  ['caves', 'dungeon'],
  ['brigands', 'camp'],
  ['circuses', 'camp'],
]);

/** The markers that a party should not see on its map merely by passing near. */
const SECRET = /^(?:dungeons|caves|brigands|pirates|encounters|disturbed-burials|\w+-monsters)$/;

/** Older saves have no groups. Population is in thousands. */
function kindOfBurg({ group, capital, population, port }: JsonObject): PlaceKind {
  const people = Number(population);
  const kind = BURG_KINDS.get(group) ?? (capital || people >= 20 ? 'city' : people < 2 ? 'village' : 'town');
  return kind === 'town' && Number(port) > 0 ? 'port' : kind;
}

export const nameIn = (value: unknown): string => oneLine(textOf(value)).slice(0, IMPORT_LIMITS.name).trim();

const positionSchema = z.object({
  i: z.int(),
  x: pixelsSchema,
  y: pixelsSchema,
  cell: z.int().optional().catch(undefined),
});

export function placesIn(save: Save): { towns: Site[]; markers: Site[]; leftOut: string[] } {
  // The first burg is a blank, and deleted ones stay in the list.
  const burgs = save.burgs.map(objectOf).filter(({ i, removed }) => i && !removed);
  refuseMoreThanRoom('places', burgs.length + save.markers.length);
  const notes = groupBy(save.notes.map(objectOf), ({ id }) => id);
  const keys = new Set<string>();
  const unplaced: { name: string }[] = [];
  const shortened: { name: string }[] = [];

  function siteOf(
    sort: string,
    record: JsonObject,
    unnamed: string,
    rest: Pick<MapPlace, 'kind' | 'isHidden'>,
  ): Site[] {
    const note = notes.get(`${sort}${textOf(record.i)}`)?.shift();
    const name = nameIn(record.name) || nameIn(note?.name) || unnamed;
    const { data } = positionSchema.safeParse(record);
    if (!data) {
      unplaced.push({ name });
      return [];
    }
    const { i, x, y, cell } = data;
    // Some saves give two markers one number.
    const key = keys.has(`${sort} ${i}`) ? `${sort} ${i} ${keys.size}` : `${sort} ${i}`;
    keys.add(key);
    const text = htmlToText(textOf(record.note ?? note?.legend));
    if (text.length > LONGEST_NOTE) shortened.push({ name });
    return [{ cell, place: { key, name, at: { x, y }, notes: text.slice(0, LONGEST_NOTE), ...rest } }];
  }

  const towns = burgs.flatMap((burg) => siteOf('burg', burg, 'Unnamed town', { kind: kindOfBurg(burg) }));
  const markers = save.markers.map(objectOf).flatMap((marker) => {
    const type = nameIn(marker.type);
    return siteOf('marker', marker, titled(type.toLowerCase().replaceAll('-', ' ')) || 'Marker', {
      kind: MARKER_KINDS.get(type) ?? 'landmark',
      isHidden: SECRET.test(type),
    });
  });
  // The generator puts a marker in a town at the town's very point, where neither could be clicked.
  const taken = new Map<string, number>();
  for (const {
    place: { at },
  } of [...towns, ...markers]) {
    const spot = `${at.x} ${at.y}`;
    const others = taken.get(spot) ?? 0;
    taken.set(spot, others + 1);
    at.x += others * ELBOW_ROOM;
  }
  const spare = [...notes.values()].flat().length;
  const leftOut = [
    unplaced.length > 0 && `Left out for want of a position on the map: ${someNames(unplaced)}.`,
    shortened.length > 0 &&
      `Only the first 20,000 characters are kept of the notes on ${someNames(shortened)}.`,
    spare > 0 &&
      `Left out: ${counted(spare, 'note')} on other things than towns and markers, such as regiments.`,
  ].filter((sentence) => sentence !== false);
  return { towns, markers, leftOut };
}
