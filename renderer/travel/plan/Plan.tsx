import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { counted, dayOf, formatTime, listed } from '#shared/core';
import type { Campaign } from '#shared/model';
import { barToTravel } from '#shared/play';
import { capacityOf, formatCoins, loadOf } from '#shared/rules/supplies';
import { formatDate } from '#shared/rules/time';
import {
  needsStocking,
  orderOf,
  planOf,
  rationsToBuy,
  stockingFor,
  warningsOf,
} from '#shared/views/forecast';
import { useCampaign } from '../../store';
import { Button, Stack } from '../../ui';
import { act } from '../../widgets';
import { figure } from '../words';
import styles from './Plan.module.css';

interface Figure {
  label: string;
  value: string;
  detail: string;
  isBad?: boolean;
}

function figuresOf(campaign: Campaign): Figure[] {
  const { supplies, calendar } = campaign;
  const { arrivesAt, reached, needed, short, costs } = planOf(campaign);
  const [load, capacity] = [loadOf(campaign), capacityOf(campaign)];
  const toBuy = rationsToBuy(campaign);
  const refills = short.water === 0 && needed.water > supplies.water;
  const isAhead = arrivesAt !== null && reached.length > 0;
  return [
    {
      label: 'Arrival',
      value: isAhead ? `Day ${dayOf(arrivesAt)}` : '–',
      detail: isAhead ? `${formatDate(calendar, arrivesAt)}, ${formatTime(arrivesAt)}` : '',
    },
    {
      label: 'Food needed',
      value: figure(needed.food),
      detail: `${figure(supplies.rations)} carried${toBuy > 0 ? `, ${figure(toBuy)} to buy` : ''}`,
      isBad: short.food > 0,
    },
    {
      label: 'Water needed',
      value: figure(needed.water),
      detail: `${figure(supplies.water)} carried${refills ? ', and refills' : ''}`,
      isBad: short.water > 0,
    },
    { label: 'Load', value: figure(load), detail: `can carry ${figure(capacity)}`, isBad: load > capacity },
    {
      label: 'To pay',
      value: figure(costs),
      detail: `purse ${figure(supplies.purse)}`,
      isBad: costs > supplies.purse,
    },
  ];
}

function Stock(): ReactNode {
  // Finding the least that will do plays the plan several times, which is too much for a selector.
  const campaign = useCampaign((whole) => whole);
  const stocking = useMemo(() => stockingFor(campaign), [campaign]);
  if (!stocking)
    return (
      <div className={styles.stock}>
        <small>No train of mules could carry enough. Plan a stop for food or water.</small>
      </div>
    );
  const { rations, water, mules, price, spare } = stocking;
  const isAffordable = price !== null && price <= spare;
  const cost = isAffordable ? undefined : 0;
  const goods = [
    rations > 0 && counted(rations, 'ration'),
    water > 0 && `${water} water`,
    mules > 0 && counted(mules, 'pack mule'),
  ].filter((good) => good !== false);
  const commands = [{ type: 'trade', buy: orderOf(stocking), cost } as const];
  const label = isAffordable ? 'Stock what is needed' : 'Stock up for free';
  return (
    <div className={styles.stock}>
      <Button
        size="small"
        variant={isAffordable ? 'primary' : 'plain'}
        onPress={() => act({ type: 'batch', label: 'Stock what is needed', commands })}
      >
        {label}
      </Button>
      <small>
        {listed(goods)}
        {price === null
          ? ', which cannot be bought here'
          : isAffordable
            ? price > 0 && ` for ${formatCoins(price)}`
            : ` would cost ${formatCoins(price)}, and the purse has ${figure(spare)} to spare`}
      </small>
    </div>
  );
}

/** The rest of the journey if nothing goes wrong, by the same rules that will play it. */
function Plan(): ReactNode {
  const figures = useCampaign(figuresOf);
  const bar = useCampaign((campaign) =>
    planOf(campaign).reached.length === 0 ? barToTravel(campaign) : null,
  );
  const troubles = useCampaign((campaign) => (bar ? [] : warningsOf(campaign)));
  const isLacking = useCampaign((campaign) => needsStocking(planOf(campaign)));
  return (
    <section className={styles.plan} aria-label="The plan">
      <div className={styles.figures}>
        {figures.map(({ label, value, detail, isBad }) => (
          <div
            key={label}
            role="group"
            aria-label={label}
            className={styles.figure}
            data-tone={isBad ? 'bad' : undefined}
          >
            <span>{label}</span>{' '}
            <strong>
              {value} {isBad && <TriangleAlert size={13} role="img" aria-label="Warning" />}
            </strong>{' '}
            <span>{detail}</span>
          </div>
        ))}
      </div>
      <div className={styles.verdict}>
        <ul aria-live="polite">
          {troubles.map((trouble) => (
            <li key={trouble} data-tone="bad">
              <TriangleAlert size={14} aria-hidden /> {trouble}
            </li>
          ))}
          {troubles.length === 0 && (
            <li data-tone={bar ? 'neutral' : 'good'}>
              {bar ? <Info size={14} aria-hidden /> : <CircleCheck size={14} aria-hidden />}
              {bar ?? 'The supplies last, given fair weather and no delays.'}
            </li>
          )}
        </ul>
        {isLacking && <Stock />}
      </div>
    </section>
  );
}

/** An editor with the plan kept in view: beside it where there is room, else above it. */
export function WithPlan({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.layout}>
      <Plan />
      <Stack>{children}</Stack>
    </div>
  );
}
