import { Droplet, MoonStar, Signpost, Sun, TriangleAlert, Utensils, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, dayOf, formatTime, MINUTE, titled } from '#shared/core';
import type { Campaign, Provision } from '#shared/model';
import { daysOfSupplies, isByWater } from '#shared/rules/supplies';
import { isDaylight, outdoorTemperature } from '#shared/rules/surroundings';
import { moonDay, moonInWords, turnOn, formatDate } from '#shared/rules/time';
import { isRunningLow } from '#shared/views/forecast';
import { keyedHexHere } from '#shared/views/routes';
import { weatherInWords } from '#shared/wording';
import { currentPlace, groundOf, milesTravelled, totalMiles, toUnits, unitOf } from '#shared/world';
import { useCampaign } from '../store';
import { type Tone } from '../ui';
import { MoonFace, useClockBefore } from '../widgets';
import styles from './Header.module.css';

/** The clock, the road and the supplies. */
export function Readings(): ReactNode {
  const before = useClockBefore();
  return useCampaign((campaign) => [
    clockReading(campaign, before),
    distanceReading(campaign),
    supplyReading(campaign, 'food', Utensils),
    supplyReading(campaign, 'water', Droplet),
  ]).map((reading) => reading && <Reading key={reading.label} {...reading} />);
}

function clockReading(campaign: Campaign, before: number): ReadingProps {
  const { calendar, clock, weather, activity, scene } = campaign;
  // Seconds matter only while time is passing by the round.
  const seconds =
    activity === 'wait' && (scene.fight !== null || (clock > before && clock - before < MINUTE));
  const temperature = outdoorTemperature(campaign);
  const sky = weatherInWords(weather.name, temperature);
  const [night, [moon]] = [moonDay(campaign), calendar.moons];
  const moons = calendar.moons.map((each) => moonInWords(each, night));
  const isDay = isDaylight(campaign);
  return {
    label: 'Clock',
    icon: isDay ? Sun : MoonStar,
    moon: moon && { turn: turnOn(moon, night), words: moonInWords(moon, night), isAlone: !isDay },
    figure: `Day ${dayOf(clock)} · ${formatTime(clock, { seconds })}`,
    detail: formatDate(calendar, clock),
    weather: sky,
    title: [formatDate(calendar, clock, 'long'), sky, ...moons].join(' · '),
  };
}

function distanceReading(campaign: Campaign): ReadingProps | null {
  const { rules } = campaign;
  if (campaign.legs.length === 0) return null;
  const rounded = (miles: number): number => Math.round(toUnits(miles, rules.units));
  const place = currentPlace(campaign);
  const hex = keyedHexHere(campaign);
  const detail = place ? `At ${place.name}` : (hex ? `Hex ${hex.number} · ` : '') + groundOf(campaign).name;
  const unit = `of ${rounded(totalMiles(campaign))} ${unitOf(rules.units)}`;
  return { label: 'Distance', icon: Signpost, figure: rounded(milesTravelled(campaign)), unit, detail };
}

function supplyReading(campaign: Campaign, provision: Provision, icon: LucideIcon): ReadingProps | null {
  const days = daysOfSupplies(campaign)?.[provision];
  if (days === undefined) return null;
  const label = titled(provision);
  const title = `The ${provision} carried would last ${counted(days, 'whole day')}`;
  const reading = { label, icon, figure: days, unit: days === 1 ? 'day' : 'days', detail: label, title };
  if (isRunningLow(campaign, provision, days)) {
    const [tone, word] = days === 0 ? (['bad', 'short'] as const) : (['warn', 'low'] as const);
    return { ...reading, icon: TriangleAlert, tone, detail: `${label} ${word}` };
  }
  const isNearby = provision === 'water' && isByWater(campaign, currentPlace(campaign));
  return isNearby ? { ...reading, figure: 'Nearby', unit: undefined } : reading;
}

interface ReadingProps {
  label: string;
  icon: LucideIcon;
  detail: string;
  /** Follows the detail, and is the last to be cut short. */
  weather?: string;
  figure: string | number;
  unit?: string;
  title?: string;
  tone?: Tone;
  /** It stands under the icon, or alone in its place, and so takes no width. */
  moon?: { turn: number; words: string; isAlone: boolean };
}

function Reading({
  label,
  icon: Icon,
  figure,
  unit,
  detail,
  weather,
  title = detail,
  tone,
  moon,
}: ReadingProps): ReactNode {
  return (
    <div className={styles.reading} role="group" aria-label={label} title={title} data-tone={tone}>
      {moon ? (
        <span className={styles.sky} role="img" aria-label={moon.words}>
          {!moon.isAlone && <Icon size={18} strokeWidth={1.75} aria-hidden />}
          <MoonFace turn={moon.turn} size={moon.isAlone ? 18 : 14} />
        </span>
      ) : (
        <Icon size={18} strokeWidth={1.75} aria-hidden />
      )}
      <div className={styles.figure}>
        {figure} {unit && <small>{unit}</small>}
      </div>
      <div className={weather && styles.dateAndWeather}>
        <div className={styles.detail}>{detail}</div>
        {weather && <div className={styles.detail}> · {weather}</div>}
      </div>
    </div>
  );
}
