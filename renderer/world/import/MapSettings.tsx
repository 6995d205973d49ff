import type { ReactNode } from 'react';
import { counted, listed, type Refusal } from '#shared/core';
import type { AdoptedMap, FoundMap, MapOptions, WorldPlan } from '#shared/io/import';
import { milesSchema, MOST_HEXES } from '#shared/model';
import { acrossOf, hexAt, hexMiles, hexNumber, boxOfWorld } from '#shared/world';
import { useCampaign } from '../../store';
import { Checkbox, type Option, optionsOf, Row, Segmented, Select, Text, useByName } from '../../ui';
import { DistanceField } from '../../widgets';
import { OFFSET_LABELS, OFFSETS, SHAPES } from '../map/hex-options';
import type { Choosing } from './Words';

export interface MapProps extends Choosing {
  found: FoundMap;
  plan: WorldPlan & { map: AdoptedMap };
  /** Reads the file again with these. */
  onReread: (options: MapOptions) => void;
}

const LANDS = [
  { value: 'update', label: 'Update it' },
  { value: 'replace', label: 'Replace it' },
];
/** No place has this id. */
const HEX = '';

/** What becomes of the map that the world has. */
function HeldMap({ found, plan: { map }, onChoose }: MapProps): ReactNode {
  const held = useCampaign(
    ({ world }) =>
      world.map && { hasPicture: world.map.picture !== null, notes: world.map.hexes?.notes.length ?? 0 },
  );
  if (!held) return null;
  const lost = [
    ...(held.hasPicture ? ['its picture'] : []),
    ...(held.notes > 0 ? [counted(held.notes, 'hex note')] : []),
    'what the players have seen of it',
  ];
  return (
    <>
      {map.mayBeSameLand && (
        <Segmented
          label="You have a map"
          options={LANDS}
          value={map.isSameLand ? 'update' : 'replace'}
          onChange={(land) =>
            onChoose({ isSameLand: land === 'update', milesPerUnit: undefined, start: undefined })
          }
        />
      )}
      <Text as="p" tone={map.isSameLand ? 'faint' : 'warn'}>
        {map.isSameLand
          ? `${found.isNumbered ? 'Hexes land on those with the same numbers. ' : ''}Your notes and changes stay.`
          : `Your map goes, with ${listed(lost)}. Your own places stay, unpinned.`}
      </Text>
    </>
  );
}

function Scale({ found, plan, onChoose, onReread }: MapProps): ReactNode {
  const { world, isSameLand } = plan.map;
  const { map } = world;
  const box = boxOfWorld(world);
  const units =
    found.isNumbered || !box ? acrossOf(map.grid) : Math.max(box.right - box.left, acrossOf(map.grid));

  function setScale(miles: number): Pick<Refusal, 'message'> | undefined {
    if (!milesSchema.safeParse(miles).success) return { message: 'Give 0.01 to 100,000 miles.' };
    onChoose({ milesPerUnit: miles / units });
    return undefined;
  }

  function setHexSize(miles: number): Pick<Refusal, 'message'> | undefined {
    const count = (map.hexes?.columns ?? 0) * (map.hexes?.rows ?? 0) * (hexMiles(map) / miles) ** 2;
    if (!(miles > 0) || count > MOST_HEXES) return { message: 'That makes more than 250,000 hexes.' };
    onReread({ hexMiles: (miles * (found.milesPerUnit ?? 1)) / map.milesPerUnit });
    return undefined;
  }

  return (
    <>
      <Row align="start" wrap={false}>
        <DistanceField
          label={found.isNumbered ? 'Across a hex' : 'Across the map'}
          value={Number((units * map.milesPerUnit).toPrecision(5))}
          onCommit={setScale}
        />
        {found.asks.includes('hexMiles') && !isSameLand && (
          <DistanceField label="Across a hex" value={hexMiles(map)} onCommit={setHexSize} />
        )}
      </Row>
      {!found.milesPerUnit && !isSameLand && (
        <Text tone="faint">The file gives no scale, so check this.</Text>
      )}
    </>
  );
}

function Lie({ found: { grid, hexes, asks }, onReread }: MapProps): ReactNode {
  const { shape, offset } = grid;
  return (
    <>
      <Row align="start">
        <Segmented
          label="Top of a hex"
          options={SHAPES}
          value={shape}
          onChange={(next) => onReread({ lie: { shape: next, offset } })}
        />
        <Segmented
          label={OFFSET_LABELS[shape]}
          options={OFFSETS}
          value={offset}
          onChange={(next) => onReread({ lie: { shape, offset: next } })}
        />
      </Row>
      {asks.includes('isRowFirst') && (
        <Checkbox
          label="Numbers give the row first"
          isSelected={hexes?.numbering.isRowFirst ?? false}
          onChange={(isRowFirst) => onReread({ isRowFirst })}
        />
      )}
    </>
  );
}

function Party({
  plan: {
    map: { world },
    party,
  },
  onChoose,
}: MapProps): ReactNode {
  const places = useByName(world.places).filter(({ onMap, passThrough }) => onMap && !passThrough);
  if (!party) return null;
  const { start, mayStay } = party;
  const { grid, hexes } = world.map;
  const options: Option<string | null>[] = [
    ...(mayStay ? [{ value: null, label: 'Where it is, off this map' }] : []),
    ...(start && 'point' in start && hexes
      ? [{ value: HEX, label: `Hex ${hexNumber(hexes, hexAt(grid, start.point))}` }]
      : []),
    ...optionsOf(places),
  ];
  return (
    <Select
      label="The party is at"
      description="Or click the map."
      options={options}
      value={start && ('placeId' in start ? start.placeId : HEX)}
      onChange={(placeId) => placeId === HEX || onChoose({ start: placeId === null ? null : { placeId } })}
    />
  );
}

/** What the GM confirms beside the picture of the map. */
export function MapSettings(props: MapProps): ReactNode {
  return (
    <>
      <HeldMap {...props} />
      <Scale {...props} />
      {props.found.asks.includes('lie') && !props.plan.map.isSameLand && <Lie {...props} />}
      <Party {...props} />
    </>
  );
}
