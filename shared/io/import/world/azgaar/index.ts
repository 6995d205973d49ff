import { counted } from '../../../../core';
import { quote } from '../../../../core/text';
import { boxAround, cornersOfBox, fineGridOver } from '../../../../world';
import { inMiles, unitIn } from '../distance';
import { type MapReader, refuseMoreThanRoom } from '../found-map';
import { isJsonExport, readJsonExport } from './json-export';
import { isMapFile, readMapFile } from './map-file';
import { nameIn, placesIn } from './places';
import { refuseSave } from './save';
import { hexesOf, layoutOf } from './terrain';
import { waysIn } from './ways';

const CORNER = { x: 0, y: 0 };

/** The generator's units that a list of ways never has: the versta, and the nautical mile and league. */
const KILOMETRES = new Map([
  ['vr', 1.0668],
  ['nmi', 1.852],
  ['nlg', 5.556],
]);

/** Undefined for a unit of the GM's own invention. */
function milesIn(unit: string): number | undefined {
  const [kilometres, usual] = [KILOMETRES.get(unit), unitIn(unit)];
  return kilometres ? inMiles(kilometres, 'km') : usual && inMiles(1, usual);
}

/** Azgaar's Fantasy Map Generator: its `.map` saves, and its Full and Minimal JSON exports. */
export const azgaarReader: MapReader = {
  recognises: (text) => isMapFile(text) || isJsonExport(text),
  read(text, { hexMiles }, onProgress) {
    const save = isMapFile(text) ? readMapFile(text) : readJsonExport(text);
    const { cells, routes, rivers, unit } = save;
    const milesPerUnit = save.scale * (milesIn(unit) ?? 1);
    if (!(milesPerUnit >= 1e-6 && milesPerUnit <= 1e5)) refuseSave('damaged: its scale cannot be read');
    onProgress(0.4);

    const { towns, markers, leftOut: unplaced } = placesIn(save);
    const { ways, junctions, leftOut: unread } = waysIn(routes ?? [], towns, markers);
    const places = [...towns, ...markers, ...junctions].map(({ place }) => place);
    refuseMoreThanRoom('places', places.length);
    onProgress(0.5);

    const size = save.size ?? cornersOfBox(boxAround([CORNER, ...(cells ?? places.map(({ at }) => at))]))[1];
    const layout = cells && layoutOf(size, milesPerUnit, hexMiles);
    const sites = { towns, others: [...markers, ...junctions] };
    const hexes = layout ? hexesOf(cells, layout, sites, (done) => onProgress(0.5 + done / 2)) : null;
    onProgress(1);

    return {
      // The file's own id changes each time that the generator opens it, and its seed does not.
      source: `azgaar ${nameIn(save.seed)}`,
      title: `${nameIn(save.name) || 'A map'}, from Azgaar’s Fantasy Map Generator`,
      grid: layout?.grid ?? fineGridOver(boxAround([CORNER, size])),
      milesPerUnit,
      hexes,
      asks: hexes ? ['hexMiles'] : [],
      places,
      ways,
      leftOut: [
        !milesIn(unit) && `The map’s own unit, ${quote(unit)}, was read as a mile. Check the scale.`,
        !routes &&
          'Routes are not read from a map saved before version 1.99. To bring in its roads, open it in the generator and save it again.',
        ...save.leftOut,
        ...unplaced,
        ...unread,
        `Left out: ${rivers.length > 0 ? `${counted(rivers.length, 'river')}, and the ` : 'the '}states, provinces, cultures, religions, zones and labels.`,
      ].filter((sentence) => sentence !== false),
    };
  },
};
