import { diff, patch } from '../../core';
import {
  BLOCK_SIDE,
  type Campaign,
  type Country,
  type Hex,
  type Hexes,
  type HexLayer,
  TERRAINS,
} from '../../model';
import { blockAt, countryIdAt, everyHex, hexKey, setValues, valueAt } from '../../world';
import type { Frame } from './frame';
import { keeper, ownerOf } from './kept';

export interface Land {
  /** 1 where the fog has lifted. */
  known: HexLayer;
  /** For each known hex that is to be drawn, 1 more than its terrain's place in `TERRAINS`. */
  terrains: HexLayer;
}

interface Source {
  known: HexLayer;
  /** The known hexes to draw. The picture stands for the others. */
  drawn: HexLayer;
  hexes: Hexes | null;
  countries: readonly Country[];
}

const NO_HEXES: HexLayer = {};

const lands = keeper<Land>();
const latest = new WeakMap<Frame, Land>();
const blocks = keeper<Land>();

function blockOfLand({ first }: Frame, { known, drawn, hexes, countries }: Source, key: string): Land {
  const terrains = new Map(
    countries.map(({ id, terrain }) => [id as string | null, TERRAINS.indexOf(terrain) + 1]),
  );
  const { col, row } = blockAt(key);
  const area = {
    first: { col: col - first.col, row: row - first.row },
    columns: BLOCK_SIDE,
    rows: BLOCK_SIDE,
  };
  function layerOf(valueOf: (hex: Hex) => number): HexLayer {
    const layer = {};
    setValues(layer, everyHex(area), (hex) =>
      valueOf({ col: hex.col + first.col, row: hex.row + first.row }),
    );
    return layer;
  }
  return {
    known: layerOf((hex) => Math.min(1, valueAt(known, hex))),
    terrains: layerOf((hex) =>
      hexes && valueAt(known, hex) && valueAt(drawn, hex) ? (terrains.get(countryIdAt(hexes, hex)) ?? 0) : 0,
    ),
  };
}

/** Terrains stand for countries, whose names, number and order are the GM's. Only a block that has changed is read. */
function landInSight(frame: Frame, source: Source): Land {
  const { known, drawn, hexes, countries } = source;
  const palette = hexes?.countryIds.map((id) => countries.find((one) => one.id === id)?.terrain).join();
  const extent = hexes && `${hexKey(hexes.first)} ${hexes.columns} ${hexes.rows}`;
  const land: Land = { known: {}, terrains: {} };
  for (const key in known) {
    const inputs = [known[key], drawn[key], hexes?.countries[key], palette, extent];
    const block = blocks(ownerOf(frame, key), inputs, () => blockOfLand(frame, source, key));
    Object.assign(land.known, block.known);
    Object.assign(land.terrains, block.terrains);
  }
  return land;
}

/** Each layer keeps its identity until the players would see a difference, as they do not when they cross known land. */
export function landKnown(frame: Frame, { world, known, library }: Campaign, hasPicture: boolean): Land {
  const drawn = hasPicture ? (known.sketched ?? NO_HEXES) : known.hexes;
  const source = { known: known.hexes, drawn, hexes: world.map?.hexes ?? null, countries: library.countries };
  return lands(frame, Object.values(source), () => {
    const [last, made] = [latest.get(frame), landInSight(frame, source)];
    const land = last ? patch(last, diff(last, made)) : made;
    latest.set(frame, land);
    return land;
  });
}
