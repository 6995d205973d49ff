interface OldRules {
  heat?: Record<string, number>;
  cold?: Record<string, number>;
  figures?: Record<string, number>;
}

/** Each figure's group and key in version 1, its id now, and its old default. */
const FIGURES = [
  ['heat', 'dc', 'heatDc', 12],
  ['heat', 'travelMinutes', 'heatMarching', 240],
  ['heat', 'restMinutes', 'heatAtRest', 480],
  ['heat', 'interludeMinutes', 'interlude', 60],
  ['cold', 'dc', 'coldDc', 12],
  ['cold', 'minutes', 'coldInterval', 240],
  ['cold', 'waterDc', 'waterDc', 15],
] as const;

/** Every figure was stored, changed or not. */
function keepChangedFigures(rules: OldRules): void {
  rules.figures = {};
  for (const [group, key, id, usual] of FIGURES) {
    const value = rules[group]?.[key] ?? usual;
    if (value !== usual) rules.figures[id] = value;
  }
  delete rules.heat;
  delete rules.cold;
}

export function updateHazards(old: object): void {
  keepChangedFigures((old as { rules: OldRules }).rules);
}
