import type { ReactNode } from 'react';
import { someNames } from '#shared/core';
import { travellers } from '#shared/rules/party';
import { dispatch, useCampaign } from '../../store';
import { Disclosure, NumberField, Panel, Table, Text } from '../../ui';
import { controlsOf } from '../../widgets';

export function Hirelings(): ReactNode {
  const usual = useCampaign(({ rules }) => rules.prices.wage);
  const hirelings = useCampaign((campaign) =>
    travellers(campaign).filter(({ role, owed }) => role === 'hireling' || owed > 0),
  );
  if (hirelings.length === 0) return null;
  const unpaid = hirelings.filter(({ owed }) => owed > 0);
  return (
    <Panel aria-label="Wages">
      <Disclosure
        title="Wages"
        summary={unpaid.length > 0 ? `owed to ${someNames(unpaid)}` : `for ${someNames(hirelings)}`}
      >
        <Text as="p" tone="soft">
          Paid each evening. What the purse cannot pay is owed.
        </Text>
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
      </Disclosure>
    </Panel>
  );
}
