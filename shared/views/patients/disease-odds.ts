import { LETHAL_EXHAUSTION, type RulesetId, USUAL_RULESET } from '../../model';
import { SUCCESSES_TO_CURE } from '../../rules/hazards';
import { checkOdds, passChance } from '../../rules/rulesets';

export interface DiseaseOdds {
  /** The chance that the disease kills. */
  death: number;
  /** The expected number of nightly saves until cure or death. */
  nights: number;
}

/** Where a patient stands as the first save is rolled. */
interface Progress {
  /** Levels of this disease. */
  levels: number;
  successes: number;
  /** The levels from other causes at the save of each night. */
  othersOn: (night: number) => number;
}

interface Branch {
  levels: number;
  successes: number;
  chance: number;
}

/** A course in a row can go on for ever; what is left below this no longer changes either sum. */
const NEGLIGIBLE = 1e-18;

/**
 * Follows every way that the saves can fall, night by night. `chanceOn` gives the chance of passing on a
 * night, counted from 0, with so much exhaustion in all.
 */
export function oddsOfCourse(
  start: Progress,
  inARow: boolean,
  chanceOn: (night: number, exhaustion: number) => number,
): DiseaseOdds {
  const odds = { death: 0, nights: 0 };
  let branches: Branch[] = [{ levels: start.levels, successes: start.successes, chance: 1 }];
  for (let night = 0; branches.length > 0; night++) {
    const others = start.othersOn(night);
    const next: Branch[] = [];
    for (const { levels, successes, chance } of branches) {
      const pass = chanceOn(night, levels + others);
      const fail = chance * (1 - pass);
      odds.nights += chance;
      if (successes + 1 < SUCCESSES_TO_CURE)
        join(next, Math.max(0, levels - 1), successes + 1, chance * pass);
      if (levels + 1 + others >= LETHAL_EXHAUSTION) odds.death += fail;
      else join(next, levels + 1, inARow ? 0 : successes, fail);
    }
    branches = next.filter(({ chance }) => chance > NEGLIGIBLE);
  }
  return odds;
}

function join(branches: Branch[], levels: number, successes: number, chance: number): void {
  const same = branches.find((branch) => branch.levels === levels && branch.successes === successes);
  if (same) same.chance += chance;
  else branches.push({ levels, successes, chance });
}

export interface DiseaseQuery extends Partial<Pick<Progress, 'levels' | 'successes'>> {
  /** Levels that another cause holds in place throughout. */
  heldLevels?: number;
  /** Levels that rest removes, one before each later save. */
  freeLevels?: number;
  /** The whole modifier to the save. */
  fortitude: number;
  dc: number;
  bedRest?: boolean;
  /** The house rule that the two successes must come in a row. */
  inARow?: boolean;
  ruleset?: RulesetId;
}

/** The exact odds of a disease: under Proficiency d20 and from no exhaustion, unless told more. */
export function diseaseOdds(query: DiseaseQuery): DiseaseOdds {
  const { fortitude, dc, bedRest = false, inARow = false, ruleset = USUAL_RULESET } = query;
  const { levels = 0, heldLevels = 0, freeLevels = 0, successes = 0 } = query;
  const mode = bedRest ? 'advantage' : 'plain';
  const pass = passChance(checkOdds({ ruleset, modifier: fortitude, dc, mode, kind: 'save' }));
  const othersOn = (night: number): number => heldLevels + Math.max(0, freeLevels - night);
  return oddsOfCourse({ levels, successes, othersOn }, inARow, () => pass);
}
