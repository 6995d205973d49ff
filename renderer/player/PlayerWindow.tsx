import {
  Biohazard,
  Coins,
  Droplet,
  Flame,
  type LucideIcon,
  Maximize,
  MoonStar,
  Pill,
  Sun,
  Utensils,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import type { PlayerView } from '#shared/views/player';
import { briefMinutes, LAMP_NAMES, outbreakInWords, weatherInWords } from '#shared/wording';
import { IconButton, Logo } from '../ui';
import { type Shown, watchBroadcast } from './channel';
import { Feed } from './Feed';
import { type SentMap, watchMaps } from './map-channel';
import { Met } from './Met';
import { PartyMap } from './PartyMap';
import { People } from './People';
import styles from './Player.module.css';
import { Road } from './Road';

interface SupplyProps {
  icon: LucideIcon;
  name: string;
  figure: number | string;
  detail?: string;
}

function Supply({ icon: Icon, name, figure, detail }: SupplyProps): ReactNode {
  return (
    <div className={styles.supply} role="group" aria-label={name}>
      <b>
        <Icon aria-hidden /> {figure}
      </b>{' '}
      {name} {detail}
    </div>
  );
}

function Heading({ view }: { view: PlayerView }): ReactNode {
  const { name, day, date, time, isDaylight, weather, supplies } = view;
  const Sky = isDaylight ? Sun : MoonStar;
  const lasting = (days: number | undefined): string =>
    days === undefined ? '' : `· ${counted(days, 'day')}`;
  const water = supplies.isByWater
    ? { figure: 'Nearby', detail: supplies.water > 0 ? `· ${supplies.water} carried` : '' }
    : { figure: supplies.water, detail: lasting(supplies.days?.water) };
  return (
    <header className={styles.heading}>
      <div>
        <p className={styles.campaign}>{name}</p>
        <h1>
          Day {day} <Sky aria-hidden /> <span>{time}</span>
        </h1>
        <p className={styles.date}>
          {date} · <b>{weatherInWords(weather.name, weather.temperature)}</b>
        </p>
        {view.sickness.length > 0 && (
          <p className={styles.sickness}>
            <Biohazard aria-hidden />{' '}
            {view.sickness
              .map((one) => `${outbreakInWords(one)}${one.day < day ? ` (as of day ${one.day})` : ''}`)
              .join(' · ')}
          </p>
        )}
      </div>
      <div className={styles.supplies}>
        {view.light && (
          <Supply icon={Flame} name={LAMP_NAMES[view.light.lamp]} figure={briefMinutes(view.light.seconds)} />
        )}
        <Supply
          icon={Utensils}
          name="Rations"
          figure={supplies.rations}
          detail={lasting(supplies.days?.food)}
        />
        <Supply icon={Droplet} name="Water" {...water} />
        <Supply icon={Pill} name="Medicine" figure={supplies.medicine} />
        <Supply icon={Coins} name="Purse" figure={supplies.purse.toLocaleString('en')} />
      </div>
    </header>
  );
}

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(reportError);
}

/** The second screen. It knows only what it is sent, and never opens the GM's store. */
export function PlayerWindow(): ReactNode {
  const [shown, setShown] = useState<Shown | null>(null);
  const [maps, setMaps] = useState<ReadonlyMap<string, SentMap | null>>();
  useEffect(() => watchBroadcast(setShown), []);
  useEffect(() => watchMaps(setMaps), []);
  const view = shown?.view;
  // A fight needs the room for its turn order.
  const map = shown && !shown.view.turns ? maps?.get(shown.tab) : undefined;
  return (
    <main className={styles.window}>
      <title>Waybook: the players’ window</title>
      {view ? (
        <>
          <Heading view={view} />
          {!map && <Road {...view.road} />}
          <div className={styles.columns} data-mapped={map ? true : undefined} data-holds-fit>
            {map && (
              <div className={styles.map}>
                <PartyMap sent={map} />
                <Road {...view.road} isCaption />
              </div>
            )}
            <People party={view.party} turns={view.turns} supplies={view.supplies} />
            <Feed feed={view.feed} />
          </div>
          {!view.turns && <Met met={view.met} />}
        </>
      ) : (
        <div className={styles.calm}>
          <Logo />
          <h1>The road is waiting</h1>
          <p>The journey shows here once the GM opens a campaign.</p>
        </div>
      )}
      {document.fullscreenEnabled && (
        <IconButton
          className={styles.fullScreen}
          icon={Maximize}
          label="Full screen"
          onPress={toggleFullScreen}
        />
      )}
    </main>
  );
}
