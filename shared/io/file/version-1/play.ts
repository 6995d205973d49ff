interface OldBeing {
  afflictions: { poison?: string | null; poisonId?: string | null }[];
}

interface OldKiller {
  cause?: string;
  lostTo?: string;
}

/** As much of a campaign of version 1 as has changed since. */
interface OldCampaign {
  nextId: number;
  prompts: (OldKiller & { id?: string; kind: string; who?: string })[];
  scene: {
    foes: (OldBeing & { name: string; unmetKind?: string })[];
    fight: { turnId: string | null; order: { id: string }[] } | null;
  };
  party: (OldBeing & { id: string; name: string; death: OldKiller | null; cold: { wetness: string } })[];
  library: { poisons: { id: string; name: string }[] };
  rules: { day: { setOut: number }; hazards: { cold: boolean } };
  journey: {
    haltUntil: number;
    leavesOn?: number;
    marks: { kind: string; text: string; who?: string }[];
  };
}

function numberPrompts(campaign: OldCampaign): void {
  for (const prompt of campaign.prompts) prompt.id = `#${campaign.nextId++}`;
}

/** Six levels of exhaustion killed at once, and the GM was asked afterwards. */
function awaitRulingsOnDeath({ prompts, party }: OldCampaign): void {
  for (const character of party)
    if (prompts.some(({ kind, who }) => kind === 'death' && who === character.id)) character.death = null;
}

/** Turns went straight down the order, so everyone above the one acting has had theirs. */
function rememberWhoActed({ scene: { fight } }: OldCampaign): void {
  if (!fight) return;
  const ids = fight.order.map(({ id }) => id);
  const acted = fight.turnId === null ? [] : ids.slice(0, ids.indexOf(fight.turnId));
  Object.assign(fight, { acted, late: [] });
}

/** One time stood for both a stay and lost hours. Only a stay ends at the hour of setting out. */
function tellStayFromLostHours({ journey, rules }: OldCampaign): void {
  const days = (journey.haltUntil - rules.day.setOut * 3600) / 86_400;
  journey.leavesOn = Number.isInteger(days) ? days + 1 : 0;
  if (journey.leavesOn > 0) journey.haltUntil = 0;
}

/** Switching cold off left people in the water, with no way out. */
function dryOff({ party, rules }: OldCampaign): void {
  if (!rules.hazards.cold) for (const { cold } of party) cold.wetness = 'dry';
}

/** A condition knew the poison that brought it by name. */
function referToPoisons({ party, scene, library }: OldCampaign): void {
  for (const affliction of [...party, ...scene.foes].flatMap(({ afflictions }) => afflictions)) {
    affliction.poisonId = library.poisons.find(({ name }) => name === affliction.poison)?.id ?? null;
    delete affliction.poison;
  }
}

/** A pin on the trail knew its character by name, and a death knew its cause only in words. */
function replaceNames({ journey, party, prompts }: OldCampaign): void {
  for (const mark of journey.marks) {
    const character = party.find(({ name }) => name === mark.text);
    if (character && (mark.kind === 'illness' || mark.kind === 'death')) mark.who = character.id;
  }
  for (const killer of [...prompts, ...party.flatMap(({ death }) => death ?? [])]) {
    if (killer.cause === 'hunger' || killer.cause === 'thirst') killer.lostTo = killer.cause;
    if (killer.cause === 'hypothermia') killer.lostTo = 'cold';
  }
}

/** A foe that had been seen knew its kind only by its name, less the number. */
function giveFoesKinds({ scene }: OldCampaign): void {
  for (const foe of scene.foes) {
    Object.assign(
      foe,
      { kind: foe.unmetKind ?? foe.name.replace(/ \d+$/, '') },
      foe.unmetKind && { unmet: true },
    );
    delete foe.unmetKind;
  }
}

/** Small changes to whatever the party was in the middle of. */
export function updatePlay(old: object): void {
  const campaign = old as OldCampaign;
  numberPrompts(campaign);
  awaitRulingsOnDeath(campaign);
  rememberWhoActed(campaign);
  tellStayFromLostHours(campaign);
  dryOff(campaign);
  referToPoisons(campaign);
  replaceNames(campaign);
  giveFoesKinds(campaign);
}
