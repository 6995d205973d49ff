interface OldRules {
  heat?: Record<string, number>;
  cold?: Record<string, number>;
  healthPerLongRest?: number;
  healing?: object;
  figures?: Record<string, number>;
}

interface OldCampaign {
  rules: OldRules;
  protocols: object;
  journey: object;
  party: { travelled?: boolean; heat: object }[];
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

/** A long rest healed a plain number, which was 0 unless the GM had set one. */
function healByRest(rules: OldRules): void {
  const points = rules.healthPerLongRest;
  rules.healing = points
    ? { amount: `${points}`, doubledInBed: false }
    : { amount: '25%', doubledInBed: true };
  delete rules.healthPerLongRest;
}

function startNewCounts(campaign: OldCampaign): void {
  for (const character of campaign.party) {
    const exertion = { isUp: character.travelled, marched: 0, sleepLost: 0 };
    Object.assign(character, { exertion, curedAt: {}, hunger: { carried: 0 } });
    Object.assign(character.heat, { tonight: 0 });
    delete character.travelled;
  }
  Object.assign(campaign.journey, { watered: false });
  Object.assign(campaign.protocols, { coolOff: true });
}

/** A pack may hold house rules too. */
export function updateHazards(document: object): void {
  const { campaign, rules = campaign?.rules } = document as { campaign?: OldCampaign; rules?: OldRules };
  if (rules) {
    keepChangedFigures(rules);
    healByRest(rules);
  }
  if (!campaign) return;
  startNewCounts(campaign);
}
