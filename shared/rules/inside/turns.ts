import { byId, MINUTE, refuse } from '../../core';
import type { Campaign, Place, Rules, Table } from '../../model';
import { currentPlace, keepsApart, transportAboard } from '../../world';
import type { Play } from '../engine';
import { figureIn } from '../hazards';
import { hasTravellers } from '../party';
import { placeQuietShare, stayAtFork } from '../places';
import { burningLamp, hasOwnLight, isExploring } from '../surroundings';
import { INSIDE_FIGURES } from './figures';
import { burn, lightUp, putOut } from './flame';

export const TURN = 10 * MINUTE;

export function turnsToCheck(rules: Rules): number {
  return figureIn(rules, INSIDE_FIGURES.checks);
}

export function placeInside(campaign: Campaign): Place | undefined {
  return campaign.inside ? currentPlace(campaign) : undefined;
}

/** A fight, or any other odd span, takes up part of a turn. The first of these turns is what is left of it. */
export function turnEndsAt({ inside, clock }: Campaign, turns = 1): number {
  return clock - ((clock - (inside?.since ?? clock)) % TURN) + turns * TURN;
}

/** The table that is being checked. A place that shelters keeps its own creatures from those who rest there too. */
export function tableInside(campaign: Campaign): Table | undefined {
  const place = placeInside(campaign);
  if (!place?.tableId || !hasTravellers(campaign) || (place.shelters && !isExploring(campaign)))
    return undefined;
  return byId(campaign.library.tables, place.tableId);
}

function sinceCheck({ inside, clock, rules }: Campaign): number {
  return (clock - (inside?.since ?? clock)) % (turnsToCheck(rules) * TURN);
}

export function nextPlaceCheck(campaign: Campaign): number {
  return campaign.clock - sinceCheck(campaign) + turnsToCheck(campaign.rules) * TURN;
}

/** The next moment at which the light goes out or the place's table is checked. */
export function nextInside(campaign: Campaign): number {
  const lamp = burningLamp(campaign);
  return Math.min(
    lamp ? campaign.clock + campaign.flame.left[lamp] : Infinity,
    tableInside(campaign) ? nextPlaceCheck(campaign) : Infinity,
  );
}

/** So many seconds have passed inside. They never run past `nextInside`. */
export function passInside(play: Play, seconds: number): void {
  const { campaign } = play;
  const [lamp, place] = [burningLamp(campaign), placeInside(campaign)];
  if (lamp) burn(play, lamp, seconds);
  const table = sinceCheck(campaign) === 0 && tableInside(campaign);
  if (table && place)
    campaign.dueRolls.push({
      kind: 'encounterCheck',
      tableId: table.id,
      quietShare: placeQuietShare(place, table) ?? 0,
    });
}

/** Everyone gets up to explore, whatever the hour. */
export function rouse(campaign: Campaign): void {
  campaign.activity = 'wait';
  campaign.restsUntil = 0;
  campaign.scene.awake = true;
}

export function barToGoingInside(campaign: Campaign): string | null {
  const { groupName, inside, searchEndsAt } = campaign;
  if (inside) return `${groupName} is inside already.`;
  if (!currentPlace(campaign)) return 'There is no place here. Stop here and name it first.';
  if (transportAboard(campaign)) return `${groupName} is aboard.`;
  if (keepsApart(campaign)) return `${groupName} is keeping apart from this place.`;
  if (searchEndsAt !== null) return `${groupName} is searching the area. Let the clock run on.`;
  return hasTravellers(campaign) ? null : 'There is nobody to go inside.';
}

export function goInside(play: Play): void {
  const { campaign } = play;
  const [place, bar] = [currentPlace(campaign), barToGoingInside(campaign)];
  if (!place || bar) refuse(bar ?? '');
  stayAtFork(campaign);
  campaign.inside = { placeId: place.id, since: campaign.clock };
  campaign.scene.light = null;
  rouse(campaign);
  play.journal?.add('wentInside', { place: place.name });
  if (!hasOwnLight(place)) lightUp(play);
}

/** A command may have moved the group, put it aboard or had it keep apart. */
export function comeOutIfGone(play: Play): void {
  const { campaign } = play;
  const { inside } = campaign;
  if (
    inside &&
    (currentPlace(campaign)?.id !== inside.placeId || transportAboard(campaign) || keepsApart(campaign))
  )
    comeOut(play);
}

export function comeOut({ campaign, journal }: Play): void {
  const { inside, clock } = campaign;
  if (!inside) return;
  const place = currentPlace(campaign);
  if (place?.id === inside.placeId)
    journal?.add('cameOut', { place: place.name, seconds: clock - inside.since });
  campaign.inside = null;
  campaign.scene.light = null;
  putOut(campaign);
}
