import type { Newcomer, RulesetId } from '../model';
import { profileOf } from './beings';
import { GAMES } from './games/games';
import { QUICK_STARTS } from './people';

export function quickStarts(ruleset: RulesetId): { blurb: string; profile: Newcomer }[] {
  return Object.entries(QUICK_STARTS).map(([id, { blurb, ...person }]) => {
    const sheet = GAMES[ruleset].quickStartSheets[id as keyof typeof QUICK_STARTS];
    return { blurb, profile: profileOf({ id, ...person }, sheet) };
  });
}
