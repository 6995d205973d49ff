import { Scaling } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Point, WorldMap } from '#shared/model';
import {
  boxOfPicture,
  cornersOfBox,
  formatDistance,
  fromUnits,
  isScaleGuessed,
  milesBetween,
  unitOf,
} from '#shared/world';
import { currentCampaign, useCampaign } from '../../store';
import { Button, Form, LinkButton, NumberField, Panel, Row, Stack, Text } from '../../ui';
import { useAct } from '../../widgets';
import { currentWork, isOn, setWork, take, type Tool, useHand } from './hand';
import { drawHandles, drawSketch } from './marks';
import { moveOn } from './pinning';

function DistanceForm({ map, from, to }: { map: WorldMap; from: Point; to: Point }): ReactNode {
  const units = useCampaign(({ rules }) => rules.units);
  const [distance, setDistance] = useState<number | null>(null);
  const [play, refusal] = useAct();

  function submit(): void {
    const milesPerUnit = (map.milesPerUnit * fromUnits(distance ?? 0, units)) / milesBetween(map, from, to);
    if (play(milesPerUnit > 0 ? { type: 'setScale', milesPerUnit } : 'Say how far apart they are.')) moveOn();
  }

  return (
    <Form onSubmit={submit}>
      <Stack>
        <Row align="start" wrap={false}>
          <NumberField
            label="Distance between them"
            autoFocus
            decimal
            allowsEmpty
            min={0}
            max={100_000}
            width={170}
            unit={unitOf(units)}
            value={distance}
            onDraft={setDistance}
          />
        </Row>
        {refusal}
        <Row>
          <Button variant="primary" type="submit">
            Set the scale
          </Button>
        </Row>
      </Stack>
    </Form>
  );
}

function widthOf(map: WorldMap): string | undefined {
  if (!map.picture || isScaleGuessed(map)) return undefined;
  const [low, high] = cornersOfBox(boxOfPicture(map.picture));
  return formatDistance(milesBetween(map, low, { ...low, x: high.x }), currentCampaign().rules.units);
}

function ScalePanel(): ReactNode {
  const map = useCampaign(({ world }) => world.map);
  const [from, to] = useHand(({ work }) => work.points);
  if (!map) return null;
  const width = widthOf(map);
  return (
    <Panel title="Scale">
      <Text as="p" tone="soft">
        Click both ends of the scale bar, or any two spots whose distance you know.{' '}
        {width && `The picture is now ${width} wide.`}
      </Text>
      {from && to ? (
        <DistanceForm map={map} from={from} to={to} />
      ) : (
        map.picture &&
        !map.hexes && (
          <Text as="p" tone="soft">
            If it has hexes printed on it,{' '}
            <LinkButton onPress={() => take('fit')}>fit hexes to them</LinkButton> instead. That sets the
            scale too.
          </Text>
        )
      )}
    </Panel>
  );
}

export const scaleTool: Tool = {
  label: 'Scale',
  icon: Scaling,
  key: 'S',
  Panel: ScalePanel,
  hint: ({ work: { points } }) =>
    ['Set the scale: click one end of a known distance.', 'Click the other end.'][points.length] ??
    'Type the distance, and press Enter.',

  click(spot) {
    const { points } = currentWork();
    if (points.length !== 1) setWork({ points: [spot.point] });
    else if (!isOn(spot, points[0])) setWork({ points: [...points, spot.point] });
  },

  draw(pen, { work: { points }, spot }) {
    drawSketch(pen, points.length === 1 && spot ? [...points, spot.point] : points);
    drawHandles(pen, points);
  },
};
