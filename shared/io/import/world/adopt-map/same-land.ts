import { fold, nameKey, share } from '../../../../core/text';
import type { Hex, Region } from '../../../../model';
import { everyHex, valueAt } from '../../../../world';
import type { FoundMap } from '../found-map';
import { indexIn } from '../numbered-hexes';
import { laidOn } from './laid-on';

/** Whether a file can be laid on the world's map: by the numbers of its hexes, or because the map came from it. */
export function canLayOn({ isNumbered, source }: FoundMap, { map }: Region): boolean {
  return Boolean(isNumbered ? map?.hexes : map?.sources?.some(({ id }) => id === source));
}

/** A file with numbered hexes has no id, so it is taken for another land if neither its names nor its terrain agree. */
function seemsSameLand(found: FoundMap, { map, places }: Region): boolean {
  if (!map || !found.isNumbered || found.hexes?.listed) return true;
  const mine = new Set(
    places.filter(({ onMap, passThrough }) => onMap && !passThrough).map(({ name }) => nameKey(name)),
  );
  const theirs = found.places.filter(({ isJunction }) => !isJunction);
  if (3 * theirs.filter(({ name }) => mine.has(nameKey(name))).length >= Math.min(mine.size, theirs.length))
    return true;
  const [source, { hexes }] = [map.sources?.find(({ id }) => id === found.source), laidOn(found, map)];
  if (!source || !hexes) return false;
  const matched = hexes.words.map((word) => source.matches[fold(word)] ?? undefined);
  const before = (hex: Hex): string | undefined => source.countryIds[valueAt(source.countries, hex) - 1];
  const agrees = (hex: Hex): boolean => matched[hexes.wordAt[indexIn(hexes, hex)] ?? 0] === before(hex);
  return share([...everyHex(hexes)].filter(before), agrees) >= 0.7;
}

export function isSameLand(found: FoundMap, world: Region, chosen: boolean | undefined): boolean {
  return canLayOn(found, world) && (chosen ?? seemsSameLand(found, world));
}
