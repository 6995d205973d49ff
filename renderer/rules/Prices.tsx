import type { ReactNode } from 'react';
import { Wares } from '../market';
import { useCampaign } from '../store';
import { Grid, NumberField, Panel, Stack } from '../ui';
import { controlsOf } from '../widgets';
import { changeRules, controlsOfGroup } from './change';

const PRICES = [
  ['ration', 'Price of a ration'],
  ['medicine', 'Price of a dose'],
  ['inn', 'Inn, per person per night'],
  ['wage', 'A hireling, a day'],
  ['mule', 'A pack mule'],
  ['horse', 'A riding horse'],
  ['exceptional', 'An exceptional horse'],
] as const;

/** The campaign's price list. */
export function Prices(): ReactNode {
  const rules = useCampaign((campaign) => campaign.rules);
  const prices = controlsOfGroup(rules, 'prices');
  return (
    <Stack>
      <Panel title="The usual prices" subtitle="In coins. Any place can have its own.">
        <Grid min={140} align="start">
          {PRICES.map(([of, label]) => (
            <NumberField key={of} {...prices.field(of, label)} decimal />
          ))}
          <NumberField {...controlsOf(rules, changeRules).field('buyBack', 'Selling fetches')} unit="%" />
        </Grid>
      </Panel>
      <Panel title="Gear for sale">
        <Wares wares={rules.wares} />
      </Panel>
    </Stack>
  );
}
