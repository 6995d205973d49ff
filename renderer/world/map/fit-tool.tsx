import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Crosshair } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Grid, WorldMap } from '#shared/model';
import type { Command } from '#shared/play';
import {
  acrossOf,
  apartOn,
  hexesInside,
  hexMiles,
  isScaleGuessed,
  boxOfPicture,
  USUAL_HEX_MILES,
} from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Form, IconButton, NumberField, Panel, Row, Segmented, Spacer, Stack, Text } from '../../ui';
import { ARROWS } from '../../viewport/geometry';
import { DistanceField, useAct } from '../../widgets';
import { fitTo, nudge, recount, refitTo } from './fitting';
import { currentWork, isOn, setWork, take, type Tool, useHand } from './hand';
import { SHAPES } from './hex-options';
import { drawGrid, drawHandles } from './marks';
import { moveOn } from './pinning';

const ARROW_BUTTONS = [
  { icon: ArrowLeft, by: { x: -1, y: 0 }, move: 'Move left', stretch: 'Narrower' },
  { icon: ArrowRight, by: { x: 1, y: 0 }, move: 'Move right', stretch: 'Wider' },
  { icon: ArrowUp, by: { x: 0, y: -1 }, move: 'Move up', stretch: 'Shorter' },
  { icon: ArrowDown, by: { x: 0, y: 1 }, move: 'Move down', stretch: 'Taller' },
];

const ADVICE = {
  picture: 'These follow the lines printed on the picture.',
  count: 'Where the lines begin to drift, click the centre of a printed hex, and go on outward. Or count:',
  map: 'Line up the top left corner by moving, and then the far corner by stretching.',
};

function Nudges({ isStretch }: { isStretch: boolean }): ReactNode {
  return (
    <Row gap={0}>
      <Text tone="soft">{isStretch ? 'Stretch' : 'Move'}</Text>
      <Spacer />
      {ARROW_BUTTONS.map(({ icon, by, move, stretch }) => (
        <IconButton
          key={move}
          size="small"
          repeats
          icon={icon}
          label={isStretch ? stretch : move}
          onPress={() => nudge(by, isStretch)}
        />
      ))}
    </Row>
  );
}

function Counts({ grid }: { grid: Grid }): ReactNode {
  const [a, b] = useHand(({ work }) => work.points);
  const [typed, setTyped] = useState<{ points: unknown; x: number; y: number }>();
  if (!a || !b) return null;
  // One count may make no sense until the other is typed, so both are held here.
  const apart = typed?.points === b ? typed : apartOn(grid, a, b);
  function count(changes: Partial<typeof apart>, shape = grid.shape): void {
    setTyped({ ...apart, ...changes, points: b });
    recount(shape, { ...apart, ...changes });
  }
  const limits = { min: 0, max: 2000, decimal: true };
  return (
    <>
      <Row align="start" wrap={false}>
        <NumberField
          label="Columns apart"
          {...limits}
          value={apart.x}
          onDraft={(x: number) => count({ x })}
        />
        <NumberField label="Rows apart" {...limits} value={apart.y} onDraft={(y: number) => count({ y })} />
      </Row>
      <Segmented
        label="Top of a hex"
        options={SHAPES}
        value={grid.shape}
        onChange={(shape) => count({}, shape)}
      />
    </>
  );
}

function Proposal({ map, grid, from }: { map: WorldMap; grid: Grid; from: keyof typeof ADVICE }): ReactNode {
  const [typed, setTyped] = useState<number>();
  const [play, refusal] = useAct();
  const { hexes, picture } = map;
  const usual = isScaleGuessed(map)
    ? USUAL_HEX_MILES
    : Number((acrossOf(grid) * map.milesPerUnit).toPrecision(2));
  const miles = typed ?? (hexes ? hexMiles(map) : usual);

  function command(): Command | string {
    if (!picture) return 'The map has no picture.';
    if (from !== 'map' || !hexes)
      return { type: 'layHexes', miles, ...hexesInside(grid, boxOfPicture(picture)) };
    const { first, columns, rows, numbering } = hexes;
    return { type: 'layHexes', miles, grid, area: { first, columns, rows }, numbering };
  }

  return (
    <Stack gap={2}>
      <Text as="p" tone="soft">
        {ADVICE[from]}
      </Text>
      {from === 'count' && <Counts grid={grid} />}
      <div>
        <Nudges isStretch={false} />
        <Nudges isStretch />
      </div>
      <Form onSubmit={() => play(command()) && moveOn()}>
        <Stack gap={2}>
          <DistanceField label="Across a hex" value={miles} onCommit={setTyped} />
          {refusal}
          <Row>
            <Button variant="primary" type="submit">
              Keep these hexes
            </Button>
            <Button variant="quiet" onPress={() => take('fit')}>
              Start again
            </Button>
          </Row>
        </Stack>
      </Form>
    </Stack>
  );
}

function FitPanel(): ReactNode {
  const [map, fit] = [useCampaign(({ world }) => world.map), useHand(({ work }) => work.fit)];
  return (
    <Panel title="Fit to printed hexes">
      {map && fit ? (
        <Proposal map={map} {...fit} />
      ) : (
        <Text as="p" tone="soft">
          Click the centres of two hexes that touch. Waybook then looks for the printed lines, and follows
          them across the whole picture.
        </Text>
      )}
    </Panel>
  );
}

export const fitTool: Tool = {
  label: 'Fit to printed hexes',
  icon: Crosshair,
  isOffered: ({ picture }) => picture !== null,
  Panel: FitPanel,

  hint: ({ work: { fit, points } }) =>
    fit
      ? 'Check the far corners. The arrow keys move the hexes, and with Shift stretch them.'
      : (['Click the centre of a printed hex.', 'Click the centre of one beside it.'][points.length] ??
        'Looking for the printed lines…'),

  click(spot) {
    const { fit, points } = currentWork();
    const [first] = points;
    if (fit && fit.from !== 'count') return;
    if (!first) setWork({ points: [spot.point] });
    else if (isOn(spot, first)) return;
    else if (fit) refitTo(fit.grid, first, spot.point);
    else void fitTo(first, spot.point);
  },

  press({ key, shiftKey }) {
    const arrow = currentWork().fit && ARROWS[key];
    if (arrow) nudge(arrow, shiftKey);
    return arrow !== undefined;
  },

  draw(pen, { work: { fit, points } }) {
    if (fit) drawGrid(pen, fit.grid);
    if (!fit || fit.from === 'count') drawHandles(pen, points, 4);
  },
};
