import { ChartLine } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { dayOf } from '#shared/core';
import type { Camp, Campaign } from '#shared/model';
import { type JourneyPlan, planOf } from '#shared/views/forecast';
import { useCampaign } from '../../store';
import { LineChart, Panel, type Marker, type Point, type Series } from '../../ui';

function stocksOf(campaign: Campaign): { past: Camp[] } & Pick<JourneyPlan, 'camps' | 'runsOut'> {
  const { camps, runsOut } = planOf(campaign);
  return { past: campaign.journey.camps, camps, runsOut };
}

const Chart = memo(function Chart({ past, camps, runsOut }: ReturnType<typeof stocksOf>): ReactNode {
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
    <Panel title="Food and water left" icon={ChartLine} subtitle="Dashed lines are the days ahead.">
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

/** The day's news is painted first, and the chart follows it. */
export function SuppliesChart(): ReactNode {
  return <Chart {...useDeferredValue(useCampaign(stocksOf))} />;
}
