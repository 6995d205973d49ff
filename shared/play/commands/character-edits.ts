import { byId, titled } from '../../core';
import type { Campaign, Sheet } from '../../model';
import { rulesetOf } from '../../rules/rulesets';

/** What differs between two sheets, each worded to follow "The GM changes Ash’s". */
export function sheetEdits(campaign: Campaign, before: Sheet, after: Sheet): string[] {
  const ruleset = rulesetOf(campaign);
  const numbersOf = (sheet: Sheet): Record<string, number> => ({
    ...Object.fromEntries(Object.entries(sheet.scores).map(([id, score]) => [titled(id), score])),
    ...ruleset.figures(sheet),
  });
  const [was, wasTrained] = [numbersOf(before), ruleset.training(before, campaign.rules)];
  const numbers = Object.entries(numbersOf(after)).flatMap(([name, value]) =>
    was[name] === value ? [] : `${name} from ${was[name]} to ${value}`,
  );
  const lists = Object.entries(ruleset.training(after, campaign.rules)).flatMap(([list, now]) => {
    const old = wasTrained[list] ?? [];
    const changes = [
      ...now.filter(({ id }) => !byId(old, id)).map(({ name }) => `gains ${name}`),
      ...old.filter(({ id }) => !byId(now, id)).map(({ name }) => `loses ${name}`),
    ];
    return changes.length > 0 ? `${list} (${changes.join(', ')})` : [];
  });
  return [...numbers, ...lists];
}
