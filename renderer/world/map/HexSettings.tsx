import { Crosshair, Grid2x2Plus, Minus, Move, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Grid, Hexes, WorldMap } from '#shared/model';
import {
  acrossOf,
  type HexArea,
  hexMiles,
  isScaleGuessed,
  offsetAsNumbered,
  regularGrid,
  USUAL_HEX_MILES,
} from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import {
  Button,
  type CommitResult,
  IconButton,
  NumberField,
  Panel,
  Row,
  Segmented,
  Spacer,
  Text,
} from '../../ui';
import { act, CommandDialog, controlsOf, DistanceField, useForm } from '../../widgets';
import { propose } from './fitting';
import { take } from './hand';
import { OFFSET_LABELS, OFFSETS, SHAPES } from './hex-options';
import { NumberDialog } from './NumberDialog';

const FROM_0101 = { from: { col: 1, row: 1 } };

function LayDialog({ map, onClose }: { map: WorldMap; onClose: () => void }): ReactNode {
  const [{ shape, offset, miles }, { choice, field }] = useForm('lay hexes', {
    shape: map.grid.shape,
    offset: 'even' as Grid['offset'],
    miles: map.hexes ? hexMiles(map) : USUAL_HEX_MILES,
  });
  return (
    <CommandDialog
      title={map.hexes ? 'Lay the hexes anew' : 'Lay hexes'}
      size="small"
      verb="Lay them"
      cancel="Cancel"
      command={{ type: 'layHexes', shape, offset: offsetAsNumbered({ shape, offset }, FROM_0101), miles }}
      onClose={onClose}
    >
      <Row align="start" gap={3}>
        <Segmented {...choice('shape', 'Top of a hex')} options={SHAPES} />
        <Segmented {...choice('offset', OFFSET_LABELS[shape])} options={OFFSETS} />
        <DistanceField {...field('miles', 'Across a hex')} />
      </Row>
      <Text as="p" tone="soft">
        They cover the map at its present scale{isScaleGuessed(map) && ', which you have not set yet'}.{' '}
        {map.hexes &&
          'Paint, notes and what the players know stay at their spots, and the hexes get new numbers.'}
      </Text>
    </CommandDialog>
  );
}

/** Hexes without a picture can take any shape, and each keeps all that is in it. */
function ShapeFields({ grid, hexes: { numbering } }: { grid: Grid; hexes: Hexes }): ReactNode {
  const lie = { shape: grid.shape, offset: offsetAsNumbered(grid, numbering) };
  const { choice } = controlsOf(lie, (changes) => {
    const { shape, offset } = { ...lie, ...changes };
    const inGrid = { shape, offset: offsetAsNumbered({ shape, offset }, numbering) };
    return dispatch({ type: 'reshapeHexes', grid: regularGrid(inGrid, acrossOf(grid), grid.origin) });
  });
  return (
    <Row align="start" gap={3}>
      <Segmented {...choice('shape', 'Top of a hex')} options={SHAPES} />
      <Segmented {...choice('offset', OFFSET_LABELS[grid.shape])} options={OFFSETS} />
    </Row>
  );
}

function SizeFields({ hexes: { first, columns, rows } }: { hexes: Hexes }): ReactNode {
  const area: HexArea = { first, columns, rows };
  const resize = (changes: Partial<HexArea>): CommitResult =>
    dispatch({ type: 'resizeHexes', ...area, ...changes });
  const { field } = controlsOf(area, resize);
  const edges = {
    'Left edge': (by: number) => ({ first: { ...first, col: first.col - by }, columns: columns + by }),
    'Top edge': (by: number) => ({ first: { ...first, row: first.row - by }, rows: rows + by }),
  };
  return (
    <>
      <Row align="start" wrap={false}>
        <NumberField {...field('columns', 'Columns')} />
        <NumberField {...field('rows', 'Rows')} />
      </Row>
      <div>
        {Object.entries(edges).map(([edge, grown]) => (
          <Row key={edge} gap={0}>
            <Text tone="soft">{edge}</Text>
            <Spacer />
            {[-1, 1].map((by) => (
              <IconButton
                key={by}
                size="small"
                repeats
                icon={by < 0 ? Minus : Plus}
                label={`${by < 0 ? 'Take from' : 'Add to'} the ${edge.toLowerCase()}`}
                onPress={() => act({ type: 'resizeHexes', ...area, ...grown(by) })}
              />
            ))}
          </Row>
        ))}
      </div>
    </>
  );
}

export function HexSettings(): ReactNode {
  const map = useCampaign(({ world }) => world.map);
  const [dialog, setDialog] = useState<'lay' | 'number'>();
  if (!map) return null;
  const { grid, hexes, picture } = map;
  const onClose = (): void => setDialog(undefined);

  function nudgeThem(): void {
    take('fit');
    propose(grid, 'map');
  }

  return (
    <Panel title="Hexes">
      {hexes ? (
        <>
          <DistanceField
            label="Across a hex"
            value={hexMiles(map)}
            onCommit={(miles) =>
              miles > 0
                ? dispatch({ type: 'setScale', milesPerUnit: miles / acrossOf(grid) })
                : { message: 'It must be more than 0.' }
            }
          />
          {!picture && <ShapeFields grid={grid} hexes={hexes} />}
          <SizeFields hexes={hexes} />
        </>
      ) : (
        <Text as="p" tone="soft">
          Hexes open the country between the ways, so that the party can go anywhere.
        </Text>
      )}
      <Row>
        {picture && (
          <Button size="small" icon={Crosshair} onPress={() => take('fit')}>
            Fit to printed hexes
          </Button>
        )}
        {picture && hexes && (
          <Button size="small" icon={Move} onPress={nudgeThem}>
            Nudge
          </Button>
        )}
        {hexes && (
          <Button size="small" onPress={() => setDialog('number')}>
            Numbers…
          </Button>
        )}
        <Button size="small" icon={Grid2x2Plus} onPress={() => setDialog('lay')}>
          {hexes ? 'Lay anew…' : 'Lay hexes…'}
        </Button>
        {hexes && (
          <Button size="small" variant="quiet" icon={Trash2} onPress={() => act({ type: 'removeHexes' })}>
            Remove the hexes
          </Button>
        )}
      </Row>
      {dialog === 'lay' && <LayDialog map={map} onClose={onClose} />}
      {dialog === 'number' && hexes && <NumberDialog map={map} hexes={hexes} onClose={onClose} />}
    </Panel>
  );
}
