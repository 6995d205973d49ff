import { Biohazard } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import { diseaseOdds } from '#shared/views/patients';
import { OutbreakFigures } from '../../outbreaks';
import { useCampaign } from '../../store';
import { DiceField, NumberField, percent, Row, Segmented, Switch, Table } from '../../ui';
import { ShelfEditor } from './ShelfEditor';

const IMMUNITIES = [
  { value: 'advantage', label: 'Advantage' },
  { value: 'full', label: 'Full immunity' },
  { value: 'none', label: 'Nothing' },
] as const;

/** From the frail to the hardy. */
const SAMPLE_MODIFIERS = [0, 2, 5];

/** Shows what a DC means while the GM is choosing it. */
function Deadliness({ dc }: { dc: number }): ReactNode {
  const game = useCampaign(({ ruleset, rules }) => ({ ruleset, inARow: rules.successesInARow }));
  const outcome = (fortitude: number, bedRest: boolean): string => {
    const { death, nights } = diseaseOdds({ ...game, fortitude, dc, bedRest });
    return `${percent(death, 1)} die, ill for ${nights.toFixed(1)} nights`;
  };
  return (
    <Table label="How deadly it is without medicine" columns={['Save', 'Pushing on', 'With bed rest']}>
      {SAMPLE_MODIFIERS.map((modifier) => (
        <tr key={modifier}>
          <td>{signed(modifier)}</td>
          <td>{outcome(modifier, false)}</td>
          <td>{outcome(modifier, true)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function Diseases(): ReactNode {
  return (
    <ShelfEditor
      shelf="diseases"

      icon={Biohazard}
      describe={({ dc, contagious }) => `DC ${dc}${contagious ? ' · contagious' : ''}`}
      verb="Expose…"
    >
      {({ record, field, toggle, choice }) => (
        <>
          <Row align="start">
            <NumberField {...field('dc', 'DC')} />
            <NumberField {...field('medicineBonus', 'Medicine bonus')} width={110} showSign min={0} />
            <DiceField {...field('incubation', 'Days of incubation')} placeholder="None" allowsEmpty />
          </Row>
          <Switch {...toggle('resistible', 'Exposure allows a save')} />
          <Switch
            {...toggle('contagious', 'Contagious')}
            description="Once it shows, companions save each morning."
          />
          <Segmented {...choice('immunity', 'A survivor gains')} options={IMMUNITIES} />
          <Deadliness dc={record.dc} />
          <OutbreakFigures disease={record} />
        </>
      )}
    </ShelfEditor>
  );
}
