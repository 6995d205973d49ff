import type { RuleSection, Sheet } from '../../model';
import type { QUICK_STARTS } from '../people';

/** What Waybook comes with for one game. */
export interface GameContent {
  /** Its rules in brief. */
  lines: RuleSection['lines'];
  /** It prints nothing on travel, ailments, perception or traps, and plays by another game's rules for them. */
  borrowsJourneyRules: boolean;
  quickStartSheets: Record<keyof typeof QUICK_STARTS, Sheet>;
}
