import { type Campaign, type DueRoll, type Entry, LETHAL_EXHAUSTION } from '../../model';
import { promptRules } from '../../play';
import { hasQuestions } from '../../rules/engine';
import { isSecretSave } from '../../rules/hazards';
import { campaignsOf, milesBefore, STEPS_PER_MILE } from '../../world';
import { isPublic, livedBy } from './entries';
import { isForFeed } from './project';

// A clock that stopped at noon would tell the table that something is there. So while a secret holds the
// clock, the players stay at the moment before it ran, as if the GM had not yet pressed anything. They catch
// up when the passage ends, or when something public happens at the stop. A ruling on death holds them back too.
// Whatever stops the clock for another group is a secret.

type Numbered = Entry & { seq: number };

/** The moment that the players are shown. */
export interface MomentShown {
  campaign: Campaign;
  /** The last entry of that moment. */
  through: number;
  /** No earlier moment was at hand. This one has an earlier clock, but knows all the land that the present does. */
  isStandIn?: true;
  /** While they are kept behind: where the clock stopped, and how much public news was waiting then. */
  stop?: { clock: number; news: number };
}

/** A GM who dims the light for an ambush has not yet told the table anything. */
function isNews(entry: Entry): boolean {
  return isForFeed(entry) && !(entry.quiet && entry.kind === 'ruling');
}

const SECRET_ROLLS: DueRoll['kind'][] = ['encounterCheck', 'navigation', 'search'];

function isSecretRoll(campaign: Campaign, roll: DueRoll): boolean {
  return roll.kind === 'save' ? isSecretSave(campaign, roll) : SECRET_ROLLS.includes(roll.kind);
}

/** The scene that follows a secret question is a secret too, until the players have caught up with it. */
function isStoppedBySecret(campaign: Campaign, before: MomentShown | null): boolean {
  const { prompts, dueRolls, passage, scene } = campaign;
  const others = campaignsOf(campaign).filter((other) => other !== campaign);
  const isMet = others.some((other) =>
    other.prompts.some((prompt) => prompt.kind === 'meeting' && prompt.otherId === campaign.groupId),
  );
  if ([campaign, ...others].some(hasQuestions))
    return (
      !isMet &&
      prompts.every((prompt) => promptRules(prompt).isSecret) &&
      dueRolls.every((roll) => isSecretRoll(campaign, roll))
    );
  const isBehind = before === null || before.stop !== undefined;
  const isElsewhere = !scene.fight && others.some((other) => other.scene.fight);
  return isBehind && (passage?.held === true || scene.fight?.round === 0 || isElsewhere);
}

/** After a restart there is no earlier moment to keep, so the last public entry and the last camp stand for one. */
function asLastHeard(campaign: Campaign, entries: readonly Numbered[]): MomentShown {
  const { journey } = campaign;
  const through = entries.at(-1)?.seq ?? -1;
  const clock = entries.findLast(isPublic)?.at ?? journey.startedAt;
  if (clock >= campaign.clock) return { campaign, through };
  const camp = (journey.camps.at(-1)?.miles ?? 0) - milesBefore(campaign, journey.behind.length);
  const progress = Math.max(0, Math.round(camp * STEPS_PER_MILE));
  return { campaign: { ...campaign, clock, journey: { ...journey, progress } }, through, isStandIn: true };
}

/** After a restart, the players are shown what came before the last blow to each of the dying. */
function beforeDying(campaign: Campaign, entries: readonly Numbered[], dying: string[]): MomentShown {
  const blows = dying.map(
    (id) =>
      entries.findLast(({ who, consequences }) => who.includes(id) && consequences.length > 0)?.seq ?? 0,
  );
  const party = campaign.party.map((one) => ({
    ...one,
    exhaustion: one.exhaustion.slice(0, LETHAL_EXHAUSTION - 1),
  }));
  return { campaign: { ...campaign, party }, through: Math.min(...blows) - 1 };
}

/** What the players are shown after a change, given what they were shown before it. */
export function nextMomentShown(
  last: MomentShown | null,
  campaign: Campaign,
  journal: readonly Numbered[],
): MomentShown {
  const before = last?.campaign.groupId === campaign.groupId ? last : null;
  const entries = livedBy(campaign, journal);
  const present = { campaign, through: entries.at(-1)?.seq ?? -1 };
  const dying = campaign.prompts.flatMap((prompt) => (prompt.kind === 'death' ? prompt.who : []));
  if (dying.length > 0)
    return before && before.through <= present.through ? before : beforeDying(campaign, entries, dying);
  if (!isStoppedBySecret(campaign, before)) return present;
  // An undo back to a stop leaves no earlier moment either.
  const shown = before && before.campaign.clock <= campaign.clock ? before : asLastHeard(campaign, entries);
  if (shown.campaign.clock === campaign.clock) return present;
  const news = entries.filter((entry) => entry.seq > shown.through && isNews(entry)).length;
  if (shown.stop?.clock === campaign.clock && news > shown.stop.news) return present;
  return { ...shown, stop: { clock: campaign.clock, news } };
}
