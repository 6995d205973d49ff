import type { RuleSection, Sheet } from '../../model';
import type { QUICK_STARTS } from '../people';

/** What Waybook comes with for one game. */
export interface GameContent {
  /** Its rules in brief. */
  lines: RuleSection['lines'];
  quickStartSheets: Record<keyof typeof QUICK_STARTS, Sheet>;
}
