import { ChartLine } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { dayOf } from '#shared/core';
import type { Camp, Campaign } from '#shared/model';
import { planOf } from '#shared/views/forecast';
import { LineChart, Panel, type Marker, type Point, type Series } from '../../ui';

export const SuppliesChart = memo(function SuppliesChart({ campaign }: { campaign: Campaign }): ReactNode {
  const past = campaign.journey.camps;
  const { camps, runsOut } = planOf(campaign);
  if (past.length + camps.length === 0) return null;

  function seriesOf(label: string, stock: 'rations' | 'water', colour: string): Series {
    const pointOf = (camp: Camp): Point => ({ x: dayOf(camp.at), y: camp[stock] });
    return { label, colour, points: past.map(pointOf), projected: camps.map(pointOf) };
  }

  const markers: Marker[] = [];
  if (runsOut.food)
    markers.push({ x: dayOf(runsOut.food.at), label: 'No food', colour: 'var(--cause-hunger)' });
  if (runsOut.water)
    markers.push({ x: dayOf(runsOut.water.at), label: 'No water', colour: 'var(--cause-thirst)' });
  return (
    <Panel title="Left each evening" icon={ChartLine} subtitle="Solid so far, dashed as planned.">
      <LineChart
        label="Rations and water left each evening, so far and projected"
        series={[
          seriesOf('Rations', 'rations', 'var(--cause-hunger)'),
          seriesOf('Water', 'water', 'var(--cause-thirst)'),
        ]}
        markers={markers}
        formatX={(day) => `Day ${day}`}
      />
    </Panel>
  );
});
