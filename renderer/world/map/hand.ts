import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { Campaign, Grid, Hex, Point, WorldMap } from '#shared/model';
import type { Command } from '#shared/play';
import { distance } from '#shared/world';
import type { MapSpot, MapTool, Pen } from '../../map';
import { currentCampaign } from '../../store';
import type { ToolId } from './tools';

/** What the tool in use has begun and not yet played. */
interface Work {
  /** The clicks so far. */
  points: Point[];
  /** The place that is being pinned or moved, or from which a way is being drawn. */
  placeId?: string;
  /** The way that is being bent or drawn again. */
  wayId?: string;
  /** The place whose name is being typed by its pin. */
  namingId?: string;
  /** The hexes of the stroke so far. */
  stroke?: Hex[];
  /** Drawn in place of the campaign's map. */
  preview?: WorldMap;
  fit?: { grid: Grid; from: 'picture' | 'count' | 'map' };
}

/** What the GM has in hand on the Map tab. */
export interface Hand {
  tool: ToolId;
  work: Work;
  /** Where the pointer or the keyboard's cursor is. */
  spot?: MapSpot;
  /** The rings of hexes that a brush covers about the one in its middle. */
  rings: number;
  /** Null takes hexes off the map. */
  paintId?: string | null;
  wayCountryId?: string;
}

export interface Tool extends Pick<MapTool, 'click' | 'drag' | 'repeats'> {
  label: string;
  icon: LucideIcon;
  /** A tool without one is not on the toolbar. */
  key?: string;
  hint: string | ((hand: Hand, campaign: Campaign) => string);
  isOffered?: (map: WorldMap) => boolean;
  /** Makes it a brush, and gives the command of one stroke. */
  stroke?: (hexes: Hex[]) => Command;
  /** The map as a stroke would leave it. */
  preview?: (map: WorldMap, hexes: Hex[]) => WorldMap;
  /** Gives whether it had a use for the key. */
  press?: (event: { key: string; shiftKey: boolean }, spot: MapSpot | undefined) => boolean;
  draw?: (pen: Pen, hand: Hand, campaign: Campaign) => void;
  /** Stands beside the map while the tool is in use. */
  Panel?: ComponentType;
  /** Shades what the players do not know. */
  showsKnown?: boolean;
  /** Tints each hex by its country over a picture. */
  showsCountries?: boolean;
}

export const useHand = create<Hand>(() => ({ tool: 'select', work: { points: [] }, rings: 0 }));

export function currentWork(): Work {
  return useHand.getState().work;
}

/** Takes the place of all that was begun. */
export function setWork(work: Partial<Work> = {}): void {
  useHand.setState({ work: { points: [], ...work } });
}

/** The arrow keys and Enter then work the tool. */
export function focusMap(): void {
  document.querySelector<HTMLElement>('[role=application]')?.focus();
}

export function take(tool: ToolId, work?: Partial<Work>): void {
  // First, so that a field which is being typed in commits while it still stands.
  focusMap();
  useHand.setState({ tool, work: { points: [], ...work } });
}

/** For tools, which are in use only while there is one. */
export function currentMap(): WorldMap {
  const { map } = currentCampaign().world;
  if (!map) throw new Error('The world has no map.');
  return map;
}

/** Whether a click or the pointer is on a point, give or take a few pixels. */
export function isOn({ point, unitsPerPixel }: MapSpot, other: Point | undefined): boolean {
  return other !== undefined && distance(point, other) < 7 * unitsPerPixel;
}
