import type { Library, WholeCampaign } from '../model';
import { type Beginning, blankCampaign } from '../play';
import { BUILT_IN_CONDITIONS } from '../rules/ailments';
import { FANTASY_CALENDAR } from './calendars';
import { CLIMATES } from './climates';
import { COUNTRIES } from './countries';
import { BEASTS } from './creatures/beasts';
import { FAR_CREATURES } from './creatures/far';
import { FOLK } from './creatures/folk';
import { MARVELS } from './creatures/marvels';
import { DISEASES } from './diseases';
import { POISONS } from './poisons';
import { SUB_TABLES } from './tables/anywhere';
import { DESERT_TABLES } from './tables/desert';
import { FOREST_TABLES } from './tables/forest';
import { JUNGLE_TABLES } from './tables/jungle';
import { LOWLAND_TABLES } from './tables/lowlands';
import { RUINS } from './tables/ruins';
import { TUNDRA_TABLES } from './tables/tundra';
import { UPLAND_TABLES } from './tables/uplands';
import { WATER_TABLES } from './tables/waters';
import { WETLAND_TABLES } from './tables/wetlands';

export const STARTING_LIBRARY: Library = {
  tables: [
    ...LOWLAND_TABLES,
    ...FOREST_TABLES,
    ...UPLAND_TABLES,
    ...WETLAND_TABLES,
    ...DESERT_TABLES,
    ...JUNGLE_TABLES,
    ...TUNDRA_TABLES,
    ...WATER_TABLES,
    RUINS,
    ...SUB_TABLES,
  ],
  diseases: DISEASES,
  poisons: POISONS,
  conditions: [...BUILT_IN_CONDITIONS],
  creatures: [...FOLK, ...BEASTS, ...MARVELS, ...FAR_CREATURES],
  climates: CLIMATES,
  countries: COUNTRIES,
};

/** A campaign with the whole library, and no party or route yet. */
export function newCampaign(choices: Omit<Beginning, 'calendar' | 'library'>): WholeCampaign {
  return blankCampaign({ ...choices, calendar: FANTASY_CALENDAR, library: STARTING_LIBRARY });
}
