/** A file's JSON, of whatever version. */
export type Document = Record<string, unknown>;

/** As much of a campaign of version 1 as has changed since. */
interface OldCampaign {
  nextId: number;
  prompts: { id?: string; kind: string; who?: string }[];
  party: { id: string; death: unknown }[];
  scene: { fight: { turnId: string | null; order: { id: string }[] } | null };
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

/** Turns a campaign or a pack of version 1 into version 2, in place. */
export function fromVersion1(document: Document): Document {
  const campaign = document.campaign as OldCampaign | undefined;
  if (campaign) {
    numberPrompts(campaign);
    awaitRulingsOnDeath(campaign);
    rememberWhoActed(campaign);
  }
  return document;
}
