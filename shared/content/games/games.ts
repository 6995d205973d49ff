import type { RulesetId } from '../../model';
import type { GameContent } from './game';
import { PROFICIENCY_CONTENT } from './proficiency';
import { WILLPOWER_CONTENT } from './willpower';

export const GAMES: Record<RulesetId, GameContent> = {
  proficiency: PROFICIENCY_CONTENT,
  willpower: WILLPOWER_CONTENT,
};
