import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { counted, dayOf, formatTime, listed } from '#shared/core';
import type { Campaign } from '#shared/model';
import { barToTravel } from '#shared/play';
import { formatDate } from '#shared/rules/time';
import { capacityOf, formatCoins, loadOf } from '#shared/rules/travel';
import { planOf, rationsToBuy, stockingFor, warningsOf } from '#shared/views/forecast';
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
  const { arrivesAt, reached, needed, short, fares } = planOf(campaign);
  const [load, capacity] = [loadOf(campaign), capacityOf(campaign)];
  const toBuy = rationsToBuy(campaign.journey);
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
      detail: `${figure(supplies.rations)} carried${toBuy > 0 ? `, ${figure(toBuy)} on the way` : ''}`,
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
      label: 'Fares',
      value: figure(fares),
      detail: `purse ${figure(supplies.purse)}`,
      isBad: fares > supplies.purse,
    },
  ];
}

function Stock(): ReactNode {
  // Finding the least water plays the plan several times, which is too much for a selector.
  const campaign = useCampaign((whole) => whole);
  const { rations, water, price, affordable } = useMemo(
    () => stockingFor(campaign, planOf(campaign)),
    [campaign],
  );
  const goods = [rations > 0 && counted(rations, 'ration'), water > 0 && `${water} water`].filter(
    (good) => good !== false,
  );
  const cost = affordable ? ` for ${formatCoins(price)}` : ', free: the purse is short';
  return (
    <div className={styles.stock}>
      <Button
        size="small"
        variant="primary"
        onPress={() => act({ type: 'resupply', rations, water, cost: affordable ? price : 0 })}
      >
        Stock what is needed
      </Button>
      <small>
        {listed(goods)}
        {price > 0 && cost}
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
  const short = useCampaign((campaign) => planOf(campaign).short);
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
        {short.food + short.water > 0 && <Stock />}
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
