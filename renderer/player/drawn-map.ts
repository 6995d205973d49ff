import { Flag, Users } from 'lucide-react';
import { useMemo } from 'react';
import { BLOCK_SIDE, type Hexes, type HexLayer, TERRAINS } from '#shared/model';
import { blankHexes, blockAt, boxAround } from '#shared/world';
import { drawMapPng, type MapLayer, type MapScene, wayKindOf } from '../map';
import { barrierLayer, sicknessLayer } from '../outbreaks/layers';
import type { SentMap } from './map-channel';

const COUNTRIES = TERRAINS.map((terrain) => ({ id: terrain, name: terrain, terrain }));
const COUNTRY_IDS = [null, ...TERRAINS];

/** Hexes that reach just as far as the known blocks. */
function hexesOver(known: HexLayer, countries: HexLayer): Hexes | null {
  const corners = Object.keys(known)
    .map(blockAt)
    .map(({ col, row }) => ({ x: col, y: row }));
  if (corners.length === 0) return null;
  const { left, top, right, bottom } = boxAround(corners);
  return {
    ...blankHexes(right - left + BLOCK_SIDE, bottom - top + BLOCK_SIDE, null),
    first: { col: left, row: top },
    countryIds: COUNTRY_IDS,
    countries,
  };
}

const idOfPlace = (index: number): string => `place ${index}`;

/** The id of the place where the party stands, if it is at one. */
function placesOfParty({ party, places }: SentMap): string[] {
  return places.flatMap(({ at }, index) => (at.x === party?.x && at.y === party.y ? idOfPlace(index) : []));
}

function journeyLayer(sent: SentMap): MapLayer {
  const { trail, party, goal, sickness, barriers } = sent;
  const drawSickness = sicknessLayer(
    sickness.map((one) => ({ ...one, words: `${one.stage}, day ${one.day}` })),
  );
  const isAtPlace = placesOfParty(sent).length > 0;
  return (pen) => {
    for (const line of trail) pen.line(line, { colour: '--accent-mark', width: 3, isCased: true });
    if (party && goal) pen.line([party, goal], { colour: '--accent-mark', width: 3, dash: [0.1, 8] });
    if (goal) pen.badge(goal, { icon: Flag, colour: '--surface-panel', ink: '--accent', radius: 10 });
    barrierLayer(barriers)(pen);
    drawSickness(pen);
    // A place is drawn over this, so there the party stands at its shoulder.
    const aside = isAtPlace ? 16 / pen.pixelsPerUnit : 0;
    if (party) pen.badge({ x: party.x - aside, y: party.y - aside }, { icon: Users, radius: 14 });
  };
}

function marksOf({ places, ways }: Pick<SentMap, 'places' | 'ways'>): Pick<MapScene, 'places' | 'ways'> {
  return {
    places: places.map((place, at) => ({ ...place, id: idOfPlace(at) })),
    ways: ways.map(({ terrain, line }, at) => ({
      id: `way ${at}`,
      name: '',
      kind: wayKindOf(terrain),
      line,
    })),
  };
}

function sceneOf(sent: SentMap, marks = marksOf(sent)): MapScene {
  const { grid, milesPerUnit, units, hasHexes, known, terrains, pieces } = sent;
  return {
    ...marks,
    map: { grid, milesPerUnit, picture: null, hexes: hasHexes ? hexesOver(known, terrains) : null },
    countries: COUNTRIES,
    pictures: pieces.map(({ id, box, blob }) => ({ key: id, box, blob })),
    units,
    fog: { known, isOpaque: true },
  };
}

export function useDrawnMap(sent: SentMap): { scene: MapScene; layers: MapLayer[]; named: string[] } {
  const { places, ways } = sent;
  const marks = useMemo(() => marksOf({ places, ways }), [places, ways]);
  return useMemo(
    () => ({ scene: sceneOf(sent, marks), layers: [journeyLayer(sent)], named: placesOfParty(sent) }),
    [sent, marks],
  );
}

export function playersMapPng(sent: SentMap, size?: { longestSide: number; magnify: number }): Promise<Blob> {
  return drawMapPng(sceneOf(sent), { layers: [journeyLayer(sent)], named: placesOfParty(sent), ...size });
}
