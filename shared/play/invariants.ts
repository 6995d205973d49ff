import { byId, newPlaces } from '../core';
import {
  type Campaign,
  campaignSchema,
  LETHAL_EXHAUSTION,
  referencesIn,
  type Shelf,
  SHELVES,
} from '../model';
import { awaitsRuling, BUILT_IN_CONDITIONS } from '../rules/ailments';
import { isKnownSave } from '../rules/hazards';
import { describeCircle } from '../rules/tables';
import { currentLeg, stepsOf } from '../world';
import { describeMissing, missingFrom, referencesTo } from './references';

interface BrokenInvariant {
  /** Where in the campaign, such as `party.2.illnesses`. */
  path: string;
  message: string;
}

type Findings = Generator<BrokenInvariant>;

const SAME_ID = 'Two records have the same id.';

function newItems<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  return newPlaces(before, after).map((at) => after[at] as Item);
}

function* repeats(path: string, ids: string[]): Findings {
  if (new Set(ids).size < ids.length) yield { path, message: SAME_ID };
}

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);

function* inBeings(campaign: Campaign): Findings {
  const { party, scene } = campaign;
  yield* repeats('party', idsOf([...party, ...scene.foes]));
  yield* repeats('scene.traps', idsOf(scene.traps));
  for (const [list, beings] of Object.entries({ party, 'scene.foes': scene.foes })) {
    for (const [at, { name, health, maxHealth }] of beings.entries())
      if (health > maxHealth)
        yield { path: `${list}.${at}.health`, message: `${name} has more than full health.` };
  }
  for (const [at, { id, name, illnesses, exhaustion, sheet, death }] of party.entries()) {
    if (sheet.ruleset !== campaign.ruleset)
      yield { path: `party.${at}.sheet`, message: `${name} has another game's sheet.` };
    const diseases = illnesses.map(({ diseaseId }) => diseaseId);
    yield* repeats(`party.${at}.illnesses`, diseases);
    const path = `party.${at}.exhaustion`;
    if (
      exhaustion.some(({ cause, diseaseId }) =>
        cause === 'disease' ? !diseases.includes(diseaseId ?? '') : diseaseId !== null,
      )
    )
      yield { path, message: `${name} has exhaustion from a disease that they do not have.` };
    if (!death && exhaustion.length >= LETHAL_EXHAUSTION && !awaitsRuling(campaign, id))
      yield { path, message: `${name} is alive with six levels of exhaustion.` };
  }
}

function* inDueRolls({ dueRolls }: Campaign): Findings {
  for (const [at, due] of dueRolls.entries())
    if (due.kind === 'save' && !isKnownSave(due))
      yield { path: `dueRolls.${at}.against`, message: 'No hazard calls for this save.' };
}

function* inJourney({ journey, supplies, reminders }: Campaign): Findings {
  yield* repeats('journey.legs', idsOf(journey.legs));
  yield* repeats('supplies', idsOf([...supplies.gear, ...supplies.animals]));
  const leg = currentLeg(journey);
  if (leg ? journey.progress >= stepsOf(leg) : journey.leg > journey.legs.length || journey.progress > 0)
    yield { path: 'journey.progress', message: 'The party is off the end of its route.' };
  if (reminders.some(({ at }, i) => at < (reminders[i - 1]?.at ?? 0)))
    yield { path: 'reminders', message: 'The reminders are out of order.' };
}

function* inLibrary(campaign: Campaign, before?: Campaign): Findings {
  const { library } = campaign;
  const lost: [Shelf, string][] = [];
  for (const shelf of SHELVES) {
    const old = before?.library[shelf] ?? [];
    if (library[shelf] === old) continue;
    const ids = new Set(idsOf(library[shelf]));
    if (ids.size < library[shelf].length) yield { path: `library.${shelf}`, message: SAME_ID };
    for (const { id } of newItems<{ id: string }>(library[shelf], old))
      if (!ids.has(id)) lost.push([shelf, id]);
  }
  // What has not changed can only have been broken by a deletion. After several, one look at everything is quicker.
  const missing = [
    ...referencesIn(campaignSchema, campaign, missingFrom(library), lost.length > 1 ? undefined : before),
    ...(lost.length === 1 ? lost.flatMap(([shelf, id]) => referencesTo(campaign, shelf, id)) : []),
  ];
  for (const reference of missing)
    yield { path: reference.path.join('.'), message: describeMissing(campaign, reference) };
  if (library === before?.library) return;
  if (BUILT_IN_CONDITIONS.some(({ id }) => !byId(library.conditions, id)))
    yield {
      path: 'library.conditions',
      message: 'Every campaign needs a condition that is missing from the library.',
    };
  const circle = describeCircle(library.tables, newItems(before?.library.tables ?? [], library.tables));
  if (circle) yield { path: 'library.tables', message: circle };
}

/**
 * What is wrong with a campaign that its schema cannot see: dangling ids, loops and impossible states. Given the
 * sound campaign that it was changed from, this passes over the records that the change cannot have broken.
 */
export function brokenInvariants(campaign: Campaign, before?: Campaign): BrokenInvariant[] {
  return [
    ...inBeings(campaign),
    ...inDueRolls(campaign),
    ...inJourney(campaign),
    ...inLibrary(campaign, before),
  ];
}
