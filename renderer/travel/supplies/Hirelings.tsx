import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { travellers } from '#shared/rules/party';
import { dispatch, useCampaign } from '../../store';
import { NumberField, Panel, Table } from '../../ui';
import { controlsOf } from '../../widgets';

export function Hirelings(): ReactNode {
  const usual = useCampaign(({ rules }) => rules.prices.wage);
  const hirelings = useCampaign((campaign) =>
    travellers(campaign).filter(({ role, owed }) => role === 'hireling' || owed > 0),
  );
  if (hirelings.length === 0) return null;
  return (
    <Panel title="Wages" icon={HandCoins} subtitle="Paid each evening. What the purse cannot pay is owed.">
      <Table label="Wages" columns={['Hireling', 'Coins a day', 'Owed']}>
        {hirelings.map((hireling) => {
          const { id, name } = hireling;
          const { field } = controlsOf(
            hireling,
            (changes) => dispatch({ type: 'setWages', id, changes }),
            true,
          );
          return (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <NumberField
                  {...field('wage', `Wage of ${name}`)}
                  decimal
                  allowsEmpty
                  placeholder={String(usual)}
                />
              </td>
              <td>
                <NumberField {...field('owed', `Owed to ${name}`)} decimal />
              </td>
            </tr>
          );
        })}
      </Table>
    </Panel>
  );
}
