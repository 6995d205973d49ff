import { ailmentsScreen as ailments } from '../ailments';
import { filesScreen as files } from '../campaigns';
import { checksScreen as checks } from '../checks';
import { encountersScreen as encounters } from '../encounters';
import { forecastScreen as forecast } from '../forecast';
import { journalScreen as journal } from '../journal';
import { partyScreen as party } from '../party';
import { rulesScreen as rules } from '../rules';
import { travelScreen as travel } from '../travel';
import { worldScreen as world } from '../world';

/** In the order of the sidebar, which also gives each its number key, unless it has a key of its own. */
export const SCREENS = {
  party,
  travel,
  world,
  forecast,
  encounters,
  ailments,
  checks,
  journal,
  rules,
  files,
};
export type ScreenId = keyof typeof SCREENS;
export const SCREEN_IDS = Object.keys(SCREENS) as ScreenId[];
