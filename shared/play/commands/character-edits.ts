import { titled } from '../../core';
import type { Rules, Sheet } from '../../model';

function changedNumbers(before: Record<string, number>, after: Record<string, number>): string[] {
  return Object.entries(after).flatMap(([key, value]) =>
    before[key] === value ? [] : `${titled(key)} from ${before[key]} to ${value}`,
  );
}

function changedList(
  what: string,
  before: string[],
  after: string[],
  nameOf: (id: string) => string,
): string[] {
  const changes = [
    ...after.filter((id) => !before.includes(id)).map((id) => `gains ${nameOf(id)}`),
    ...before.filter((id) => !after.includes(id)).map((id) => `loses ${nameOf(id)}`),
  ];
  return changes.length > 0 ? [`${what} (${changes.join(', ')})`] : [];
}

/** What differs between two sheets, each worded to follow "The GM changes Ash’s". */
export function sheetEdits(rules: Rules, before: Sheet, after: Sheet): string[] {
  const scores = changedNumbers(before.scores, after.scores);
  if (before.ruleset === 'willpower' && after.ruleset === 'willpower')
    return [...scores, ...changedNumbers(before.skills, after.skills)];
  if (before.ruleset !== 'proficiency' || after.ruleset !== 'proficiency') return scores;
  const nameIn = (list: { id: string; name: string }[]) => (id: string) =>
    list.find((item) => item.id === id)?.name ?? id;
  const [was, is] = [before.proficiencyBonus, after.proficiencyBonus];
  return [
    ...scores,
    ...(was === is ? [] : [`proficiency bonus from ${was} to ${is}`]),
    ...changedList('skills', before.skills, after.skills, nameIn(rules.skills)),
    ...changedList('toolsets', before.toolsets, after.toolsets, nameIn(rules.toolsets)),
    ...changedList('saves', before.saves, after.saves, titled),
  ];
}
