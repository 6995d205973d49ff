import { useMemo, useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Table } from '#shared/model';
import { chanceOfAtLeastOne, legsUsing, USUAL_CHECKS } from '#shared/rules/encounters';
import { chanceOnTable } from '#shared/rules/tables';
import { encounterOddsOn } from '#shared/views/routes';
import { useCampaign } from '../../store';
import { LinkButton, percent, Popover, Table as Grid, Text } from '../../ui';
import { PutTable } from './PutTable';
import styles from './Tables.module.css';

const CHECKS_A_DAY = [1, 2, 3, 4, 5];

function Details({ table, chance }: { table: Table; chance: number }): ReactNode {
  const legs = useCampaign((campaign) =>
    legsUsing(campaign.legs, table.id).map((leg) => ({
      leg,
      odds: encounterOddsOn(campaign, leg),
    })),
  );
  return (
    <>
      <Text strong>The chance of at least one encounter</Text>
      <Grid label="By checks a day">
        <tbody>
          <tr>
            <th scope="row">Checks a day</th>
            {CHECKS_A_DAY.map((checks) => (
              <td key={checks} data-numeric>
                {checks}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">On this table alone</th>
            {CHECKS_A_DAY.map((checks) => (
              <td key={checks} data-numeric>
                {percent(chanceOfAtLeastOne(chance, checks))}
              </td>
            ))}
          </tr>
        </tbody>
      </Grid>
      {legs.length === 0 ? (
        <Text tone="soft">No leg of this journey uses this table.</Text>
      ) : (
        <Grid
          label="By leg"
          columns={[
            'Leg, with its day and night tables',
            { name: 'A day', numeric: true },
            { name: 'Over the leg', numeric: true },
          ]}
        >
          {legs.map(({ leg, odds }) => (
            <tr key={leg.id}>
              <th scope="row">{leg.name}</th>
              <td data-numeric>{odds && percent(odds.inADay)}</td>
              <td data-numeric>
                {odds && `${percent(odds.overLeg)} in about ${counted(Math.round(odds.checks), 'check')}`}
              </td>
            </tr>
          ))}
        </Grid>
      )}
    </>
  );
}

/** How often the table stops the party: on its first leg if it has one, and in full behind a button. */
export function TableOdds({ table }: { table: Table }): ReactNode {
  const tables = useCampaign(({ library }) => library.tables);
  const [isPutting, setPutting] = useState(false);
  const chance = useMemo(() => chanceOnTable(table, tables), [table, tables]);
  const leg = useCampaign((campaign) => legsUsing(campaign.legs, table.id)[0]);
  const onLeg = useCampaign((campaign) => leg && encounterOddsOn(campaign, leg));
  return (
    <div className={styles.odds} role="group" aria-label="Chance of an encounter">
      <Text as="div" size="small" tone="soft">
        {chance === null ? (
          'These dice are too many for exact odds.'
        ) : (
          <>
            An encounter on <b>{percent(chance)}</b> of rolls:{' '}
            {leg && onLeg ? (
              <>
                <b>{percent(onLeg.inADay)}</b> a day and <b>{percent(onLeg.overLeg)}</b> in all on {leg.name}.
              </>
            ) : (
              <>
                <b>{percent(chanceOfAtLeastOne(chance, USUAL_CHECKS))}</b> a day with two checks.
              </>
            )}{' '}
            <Popover label="Odds in full" placement="bottom end" trigger={<LinkButton>More odds</LinkButton>}>
              <Details table={table} chance={chance} />
            </Popover>
          </>
        )}
        {' · '}
        <LinkButton onPress={() => setPutting(true)}>Put on a way, country or place…</LinkButton>
      </Text>
      {isPutting && (
        <PutTable title="Put on a way, country or place" tables={[table]} onClose={() => setPutting(false)} />
      )}
    </div>
  );
}
