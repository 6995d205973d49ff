import { Biohazard } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Disease } from '#shared/model';
import { diseaseOdds } from '#shared/views/patients';
import { useCampaign } from '../../store';
import { DiceField, NumberField, percent, Row, Segmented, Switch, Table } from '../../ui';
import { ShelfEditor } from './ShelfEditor';

const BLANK: Disease = {
  id: '',
  name: 'New disease',
  description: '',
  dc: 12,
  resistible: true,
  immunity: 'advantage',
  incubation: '',
  contagious: false,
  medicineBonus: 2,
};

const IMMUNITIES = [
  { value: 'advantage', label: 'Advantage' },
  { value: 'full', label: 'Full immunity' },
  { value: 'none', label: 'Nothing' },
] as const;

/** From the frail to the hardy. */
const SAMPLE_MODIFIERS = [0, 2, 5];

/** Shows what a DC means while the GM is choosing it. */
function Deadliness({ dc }: { dc: number }): ReactNode {
  const { ruleset, rules } = useCampaign();
  const outcome = (fortitude: number, bedRest: boolean): string => {
    const { death, nights } = diseaseOdds({ ruleset, fortitude, dc, bedRest, inARow: rules.successesInARow });
    return `${percent(death, 1)} die, ${nights.toFixed(1)} nights`;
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
      label="Diseases"
      icon={Biohazard}
      items={useCampaign(({ library }) => library.diseases)}
      blank={BLANK}
      shelve={(disease) => ({ type: 'shelve', diseases: [disease] })}
      summarise={({ dc, contagious }) => `DC ${dc}${contagious ? ' · contagious' : ''}`}
      use={{ label: 'Expose…', what: 'disease' }}
    >
      {(disease, edit) => (
        <>
          <Row align="start">
            <NumberField label="DC" value={disease.dc} onCommit={(dc) => edit({ dc })} />
            <NumberField
              label="Medicine bonus"
              width={110}
              showSign
              min={0}
              value={disease.medicineBonus}
              onCommit={(medicineBonus) => edit({ medicineBonus })}
            />
            <DiceField
              label="Days of incubation"
              placeholder="None"
              allowsEmpty
              value={disease.incubation}
              onCommit={(incubation) => edit({ incubation })}
            />
          </Row>
          <Switch
            label="Exposure allows a save"
            isSelected={disease.resistible}
            onChange={(resistible) => edit({ resistible })}
          />
          <Switch
            label="Contagious"
            description="Once it shows, companions save each morning."
            isSelected={disease.contagious}
            onChange={(contagious) => edit({ contagious })}
          />
          <Segmented
            label="A survivor gains"
            options={IMMUNITIES}
            value={disease.immunity}
            onChange={(immunity) => edit({ immunity })}
          />
          <Deadliness dc={disease.dc} />
        </>
      )}
    </ShelfEditor>
  );
}
