import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { counted, dayOf, formatTime, listed } from '#shared/core';
import type { Campaign } from '#shared/model';
import { barToTravel } from '#shared/play';
import { formatDate } from '#shared/rules/time';
import { capacityOf, loadOf } from '#shared/rules/travel';
import { type JourneyPlan, planOf, rationsToBuy, stockingFor } from '#shared/views/forecast';
import { Button } from '../../ui';
import { act } from '../../widgets';
import { coins, figure } from '../words';
import styles from './Plan.module.css';
import { troublesOf } from './troubles';

interface PlanProps {
  campaign: Campaign;
  plan: JourneyPlan;
}

function Figure({
  label,
  value,
  detail,
  isBad,
}: {
  label: string;
  value: string;
  detail: string;
  isBad?: boolean;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.figure} data-tone={isBad ? 'bad' : undefined}>
      <span>{label}</span>{' '}
      <strong>
        {value} {isBad && <TriangleAlert size={13} role="img" aria-label="Warning" />}
      </strong>{' '}
      <span>{detail}</span>
    </div>
  );
}

function Figures({ campaign, plan }: PlanProps): ReactNode {
  const { supplies, calendar } = campaign;
  const { arrivesAt, needed, short, fares } = plan;
  const [load, capacity] = [loadOf(campaign), capacityOf(campaign)];
  const toBuy = rationsToBuy(campaign.journey);
  const refills = short.water === 0 && needed.water > supplies.water;
  const isAhead = arrivesAt !== null && plan.reached.length > 0;
  return (
    <div className={styles.figures}>
      <Figure
        label="Arrival"
        value={isAhead ? `Day ${dayOf(arrivesAt)}` : '–'}
        detail={isAhead ? `${formatDate(calendar, arrivesAt)}, ${formatTime(arrivesAt)}` : ''}
      />
      <Figure
        label="Food needed"
        value={figure(needed.food)}
        detail={`${figure(supplies.rations)} carried${toBuy > 0 ? `, ${figure(toBuy)} on the way` : ''}`}
        isBad={short.food > 0}
      />
      <Figure
        label="Water needed"
        value={figure(needed.water)}
        detail={`${figure(supplies.water)} carried${refills ? ', and refills' : ''}`}
        isBad={short.water > 0}
      />
      <Figure
        label="Load"
        value={figure(load)}
        detail={`can carry ${figure(capacity)}`}
        isBad={load > capacity}
      />
      <Figure
        label="Fares"
        value={figure(fares)}
        detail={`purse ${figure(supplies.purse)}`}
        isBad={fares > supplies.purse}
      />
    </div>
  );
}

function Stock({ campaign, plan }: PlanProps): ReactNode {
  const { rations, water, price, affordable } = useMemo(() => stockingFor(campaign, plan), [campaign, plan]);
  const goods = [rations > 0 && counted(rations, 'ration'), water > 0 && `${water} water`].filter(
    (good) => good !== false,
  );
  const cost = affordable ? ` for ${coins(price)}` : ', free: the purse is short';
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
export function Plan({ campaign }: { campaign: Campaign }): ReactNode {
  const plan = planOf(campaign);
  const bar = plan.reached.length === 0 ? barToTravel(campaign) : null;
  const troubles = bar ? [] : troublesOf(campaign, plan);
  return (
    <section className={styles.plan} aria-label="The plan">
      <Figures campaign={campaign} plan={plan} />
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
        {plan.short.food + plan.short.water > 0 && <Stock campaign={campaign} plan={plan} />}
      </div>
    </section>
  );
}
