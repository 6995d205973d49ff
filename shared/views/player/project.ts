import { dayOf, formatTime } from '../../core';
import type {
  Campaign,
  Entry,
  ExhaustionCause,
  Lamp,
  Person,
  Place,
  Temperature,
  Terrain,
} from '../../model';
import { asKnown, visibleAilments } from '../../play';
import { lightLeft } from '../../rules/inside';
import { peopleMet } from '../../rules/people';
import { gearInWords, gearOf, isWorthListing } from '../../rules/gear';
import { knows, knowsPlace } from '../../rules/places';
import { waysOutOf } from '../../rules/routes';
import { daysOfSupplies, isByWater } from '../../rules/supplies';
import { isDaylight, outdoorTemperature } from '../../rules/surroundings';
import { formatDate } from '../../rules/time';
import {
  currentLeg,
  currentPlace,
  formatDistance,
  goalOf,
  groundOf,
  hexOf,
  isClosedTo,
  milesBefore,
  milesTravelled,
} from '../../world';
import { isPublic, livedBy, publicEntries, type PublicEntry, withoutDcs } from './entries';
import { type Sickness, sicknessKnown } from './sickness';
import { type TurnOrder, turnOrderInView } from './turns';

const FEED_LENGTH = 12;
const MOST_MET = 100;
const MOST_SICKNESS = 3;

/** Everything that the players' window is sent. It holds no ids, and no entry's place or time. */
export interface PlayerView {
  name: string;
  day: number;
  date: string;
  time: string;
  isDaylight: boolean;
  /** What they carry inside a place, and how long it will burn. */
  light: { lamp: Lamp; seconds: number } | null;
  weather: { name: string; temperature: Temperature };
  road: {
    origin: string;
    /** What has been travelled. The last has no `to` while the party is still on it. None where a map shows it. */
    stretches: { terrain: Terrain; miles: number; to: string | null }[];
    hasSetOut: boolean;
    where: string;
    /** The end of the route and the ways out of this place, as far as the players know of them. */
    boundFor: string | null;
    waysOut: { name: string; to: string | null; isClosed?: true }[];
    distance: string;
  };
  supplies: {
    rations: number;
    water: number;
    medicine: number;
    purse: number;
    days: { food: number; water: number } | null;
    isByWater: boolean;
    /** What the group has in common. Values are for the GM to tell. */
    gear: string[];
  };
  party: {
    name: string;
    health: number;
    maxHealth: number;
    isDead: boolean;
    exhaustion: { cause: ExhaustionCause }[];
    ailments: string[];
    things: string[];
  }[];
  /** Those first met where the party stands, and then the latest first. */
  met: { name: string; line: string }[];
  /** The latest outbreaks that they have learned of. */
  sickness: (Sickness & { place: string })[];
  turns: TurnOrder | null;
  /** Newest first. */
  feed: Pick<PublicEntry, 'kind' | 'text' | 'roll' | 'consequences'>[];
}

/** Every public entry but the daily meal and weather, which the top of the window shows. */
export function isForFeed(entry: Entry): boolean {
  const { quiet, kind, who } = entry;
  return isPublic(entry) && !(quiet && who.length === 0 && (kind === 'supplies' || kind === 'weather'));
}

/** Whether the journal's end is enough to fill the feed. If not, secrets may have pushed public entries out of it. */
export function isFeedFull(entries: readonly Entry[]): boolean {
  return entries.filter(isForFeed).length >= FEED_LENGTH;
}

/** The entries of the feed, oldest first. A secret is news when it is revealed, however old it is. */
export function latestTold<E extends Entry & { seq?: number }>(entries: readonly E[]): E[] {
  return entries
    .map((entry, index) => ({ entry, place: entry.revealedAfter ?? (entry.seq ?? index) + 0.5 }))
    .filter(({ entry }) => isForFeed(entry))
    .sort((a, b) => a.place - b.place)
    .slice(-FEED_LENGTH)
    .map(({ entry }) => entry);
}

function roadSoFar(campaign: Campaign): PlayerView['road'] {
  const { journey, rules } = campaign;
  const gone = milesTravelled(campaign);
  const stretches: PlayerView['road']['stretches'] = campaign.legs
    .slice(0, journey.behind.length)
    .map(({ terrain, miles, to, isCutShort, wayId }, at) => ({
      // As they found it, since a hex may have been hidden and painted anew.
      terrain: (wayId === null && journey.behind[at]?.terrain) || terrain,
      miles,
      to: isCutShort ? null : to.name,
    }));
  const place = currentPlace(campaign);
  const leg = place ? undefined : currentLeg(campaign);
  if (leg)
    stretches.push({
      terrain: leg.terrain,
      miles: gone - milesBefore(campaign, journey.behind.length),
      to: null,
    });
  const nameIfKnown = (to: Place | undefined): string | null =>
    to && knowsPlace(campaign, to.id) ? to.name : null;
  return {
    origin: campaign.origin.to.name,
    // The legs of a lost group are those that it meant to take, through land that it has not seen.
    stretches: hexOf(campaign) ? [] : stretches,
    hasSetOut: stretches.length > 0,
    where: place?.name ?? groundOf(campaign).name,
    boundFor: nameIfKnown(goalOf(campaign)),
    waysOut: (place ? waysOutOf(campaign) : [])
      .flatMap(({ legs }) => legs)
      .filter(({ wayId }) => knows(campaign, 'ways', wayId ?? ''))
      .map(({ name, to, wayId }) => ({
        name,
        to: nameIfKnown(to),
        ...(isClosedTo(campaign, wayId) && { isClosed: true as const }),
      })),
    distance: formatDistance(gone, rules.units),
  };
}

function suppliesInView(campaign: Campaign): PlayerView['supplies'] {
  const { rations, water, purse } = campaign.supplies;
  return {
    rations,
    water,
    medicine: asKnown(campaign, 'medicine'),
    purse,
    days: daysOfSupplies(campaign),
    isByWater: isByWater(campaign, currentPlace(campaign)),
    gear: gearOf(campaign.supplies, undefined).map(gearInWords),
  };
}

/** Where they are now is the GM's to tell, so it plays no part in the order. */
function metInView(campaign: Campaign): PlayerView['met'] {
  const placeId = currentPlace(campaign)?.id;
  const isOfHere = ({ met }: Person): number => Number(placeId !== undefined && met?.placeId === placeId);
  return peopleMet(campaign)
    .reverse()
    .sort((a, b) => isOfHere(b) - isOfHere(a))
    .slice(0, MOST_MET)
    .map(({ name, line }) => ({ name, line: withoutDcs(line) }));
}

/** An allow-list: each value is built here from public facts, and no record of the campaign is passed whole. */
export function projectForPlayers(campaign: Campaign, entries: readonly Entry[]): PlayerView {
  const { clock, calendar, weather } = campaign;
  return {
    name: campaign.name,
    day: dayOf(clock),
    date: formatDate(calendar, clock, 'long'),
    time: formatTime(clock),
    isDaylight: isDaylight(campaign),
    light: lightLeft(campaign),
    weather: {
      name: weather.name,
      // At a place, the outdoors are those of the leg ahead.
      temperature: currentPlace(campaign) ? weather.temperature : outdoorTemperature(campaign),
    },
    road: roadSoFar(campaign),
    supplies: suppliesInView(campaign),
    party: campaign.party.map((character) => ({
      name: character.name,
      health: character.health,
      maxHealth: character.maxHealth,
      isDead: character.death !== null,
      exhaustion: character.exhaustion.map(({ cause }) => ({ cause })),
      ailments: visibleAilments(campaign, character),
      things: gearOf(campaign.supplies, character.id).filter(isWorthListing).map(gearInWords),
    })),
    met: metInView(campaign),
    sickness: sicknessKnown(campaign)
      .slice(0, MOST_SICKNESS)
      .map(({ place, sickness }) => ({ ...sickness, place: place.name })),
    turns: turnOrderInView(campaign),
    feed: publicEntries(latestTold(livedBy(campaign, entries)))
      .map(({ kind, text, roll, consequences }) => ({ kind, text, roll, consequences }))
      .reverse(),
  };
}
