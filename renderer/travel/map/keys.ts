import type { Grid } from '#shared/model';

/** With Shift, by side. On the keyboard they lie as the sides of the hex do. */
export const STEP_KEYS: Record<Grid['shape'], readonly string[]> = {
  flat: ['W', 'E', 'D', 'S', 'A', 'Q'],
  pointed: ['E', 'D', 'X', 'Z', 'A', 'W'],
};

/** None may be a key of a prompt, which can be open above the map. */
export const TRAVEL_KEYS = {
  go: { key: 'Enter', label: 'Go by the route shown' },
  letGo: { key: 'Esc', label: 'Cancel the route shown' },
  via: { key: 'V', label: 'Make its end a waypoint' },
  other: { key: 'W', label: 'Show another route' },
  step: { key: 'Shift+QWEASD', label: 'Step to the next hex' },
  stepPointed: { key: 'Shift+WEADZX', label: 'The same, on pointed hexes' },
  reach: { key: 'K', label: 'How far they can get' },
  ruler: { key: 'E', label: 'Ruler' },
  search: { key: 'H', label: 'Search the area' },
  centre: { key: 'J', label: 'Centre on the group' },
} as const;
