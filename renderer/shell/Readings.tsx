import { Droplet, MoonStar, Signpost, Sun, TriangleAlert, Utensils, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, DAY, dayOf, formatTime } from '#shared/core';
import type { Campaign, Provision } from '#shared/model';
import { isDaylight, outdoorTemperature } from '#shared/rules/surroundings';
import { formatDate } from '#shared/rules/time';
import { daysOfSupplies, isByWater } from '#shared/rules/travel';
import { planOf } from '#shared/views/forecast';
import { currentLeg, currentPlace, milesTravelled, totalMiles, toUnits } from '#shared/world';
import { useCampaign } from '../store';
import { type Tone } from '../ui';
import { TEMPERATURE_NAMES } from '../widgets';
import styles from './Header.module.css';

const DAYS_THAT_ARE_LOW = 3;

/** The clock, the road and the supplies. */
export function Readings(): ReactNode {
  const campaign = useCampaign();
  const { calendar, clock, weather, journey } = campaign;
  const days = daysOfSupplies(campaign);
  const temperature = outdoorTemperature(campaign);
  const sky = `${weather.name}${temperature === 'mild' ? '' : `, ${TEMPERATURE_NAMES[temperature].toLowerCase()}`}`;
  return (
    <>
      <Reading
        label="Clock"
        icon={isDaylight(campaign) ? Sun : MoonStar}
        detail={`${formatDate(calendar, clock)} · ${sky}`}
        title={`${formatDate(calendar, clock, 'long')} · ${sky}`}
      >
        Day {dayOf(clock)} · {formatTime(clock, { seconds: campaign.activity === 'wait' })}
      </Reading>
      {journey.legs.length > 0 && <Distance campaign={campaign} />}
      {days && (
        <Supply
          label="Food"
          icon={Utensils}
          days={days.food}
          isLow={isRunningLow(campaign, 'food', days.food)}
        />
      )}
      {days && (
        <Supply
          label="Water"
          icon={Droplet}
          days={days.water}
          isLow={isRunningLow(campaign, 'water', days.water)}
          isNearby={isByWater(campaign, currentPlace(journey))}
        />
      )}
    </>
  );
}

function Distance({ campaign: { journey, rules } }: { campaign: Campaign }): ReactNode {
  const figure = (miles: number): number => Math.round(toUnits(miles, rules.units));
  const place = currentPlace(journey);
  const where = place ? `At ${place.name}` : (currentLeg(journey)?.name ?? '');
  return (
    <Reading label="Distance" icon={Signpost} detail={where} title={where}>
      {figure(milesTravelled(journey))}{' '}
      <small>
        of {figure(totalMiles(journey))} {rules.units === 'miles' ? 'mi' : 'km'}
      </small>
    </Reading>
  );
}

/** A few days' store is no cause for alarm beside a river, at an inn, or when more comes in time. */
function isRunningLow(campaign: Campaign, provision: Provision, days: number): boolean {
  const { journey, rules } = campaign;
  if (days > DAYS_THAT_ARE_LOW || !rules.hazards[provision === 'food' ? 'hunger' : 'thirst']) return false;
  if (currentLeg(journey)) {
    const shortAt = planOf(campaign).runsOut[provision]?.at ?? Infinity;
    return shortAt - campaign.clock <= (DAYS_THAT_ARE_LOW + 1) * DAY;
  }
  const place = currentPlace(journey);
  return !place?.feeds && (provision === 'food' || !place?.water);
}

function Supply({
  label,
  icon,
  days,
  isLow,
  isNearby,
}: {
  label: string;
  icon: LucideIcon;
  days: number;
  isLow: boolean;
  isNearby?: boolean;
}): ReactNode {
  const warning =
    days === 0
      ? ({ tone: 'bad', detail: `${label} short` } as const)
      : ({ tone: 'warn', detail: `${label} low` } as const);
  return (
    <Reading
      label={label}
      icon={isLow ? TriangleAlert : icon}
      detail={label}
      {...(isLow && warning)}
      title={`The ${label.toLowerCase()} carried would last the party ${counted(days, 'whole day')}`}
    >
      {isNearby && !isLow ? (
        'Nearby'
      ) : (
        <>
          {days} <small>{days === 1 ? 'day' : 'days'}</small>
        </>
      )}
    </Reading>
  );
}

interface ReadingProps {
  label: string;
  icon: LucideIcon;
  detail: string;
  title: string;
  tone?: Tone;
  children: ReactNode;
}

function Reading({ label, icon: Icon, detail, title, tone, children }: ReadingProps): ReactNode {
  return (
    <div className={styles.reading} role="group" aria-label={label} title={title} data-tone={tone}>
      <Icon size={18} strokeWidth={1.75} aria-hidden />
      <div className={styles.figure}>{children}</div>
      <div className={styles.detail}>{detail}</div>
    </div>
  );
}
