import { byId, newPlaces } from '../core';
import {
  type Being,
  type Campaign,
  campaignSchema,
  LETHAL_EXHAUSTION,
  type Position,
  referencesIn,
  type Shelf,
  SHELVES,
  type Stretch,
  type WholeCampaign,
  type World,
  worldReferencesIn,
  type WorldReferenceTest,
} from '../model';
import { awaitsRuling, BUILT_IN_CONDITIONS } from '../rules/ailments';
import { isKnownSave } from '../rules/hazards';
import { keyOfOutbreak } from '../rules/outbreaks';
import { describeCircle } from '../rules/tables';
import {
  campaignOf,
  currentLeg,
  isInWorld,
  positionOf,
  runsFrom,
  startOfHop,
  startOfLeg,
  stepsOf,
} from '../world';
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

function* overFullHealth(path: string, beings: readonly Being[]): Findings {
  for (const [at, { name, health, maxHealth }] of beings.entries())
    if (health > maxHealth)
      yield { path: `${path}.${at}.health`, message: `${name} has more than full health.` };
}

function* inBeings(campaign: WholeCampaign): Findings {
  const { party, groups } = campaign;
  yield* repeats('party', idsOf([...party, ...groups.flatMap(({ scene }) => scene.foes)]));
  yield* repeats('groups', idsOf(groups));
  yield* overFullHealth('party', party);
  for (const [at, { id, name, illnesses, exhaustion, sheet, death, groupId }] of party.entries()) {
    const group = byId(groups, groupId);
    if (!group) yield { path: `party.${at}.groupId`, message: `${name} is in no group.` };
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
    if (!death && exhaustion.length >= LETHAL_EXHAUSTION && group && !awaitsRuling(group, id))
      yield { path, message: `${name} is alive with six levels of exhaustion.` };
  }
}

function* inGroup(campaign: Campaign, path: string): Findings {
  const { journey, supplies, world, scene } = campaign;
  yield* repeats(`${path}.journey`, idsOf([...journey.behind, ...journey.ahead]));
  yield* repeats(`${path}.supplies`, idsOf([...supplies.gear, ...supplies.animals]));
  yield* overFullHealth(`${path}.scene.foes`, scene.foes);
  for (const [at, due] of campaign.dueRolls.entries())
    if (due.kind === 'save' && !isKnownSave(due))
      yield { path: `${path}.dueRolls.${at}.against`, message: 'No hazard calls for this save.' };
  const [start, [first]] = [startOfLeg(journey), journey.ahead];
  const isCrossing = first?.wayId === null && journey.progress > 0;
  if (!(isCrossing || isInWorld(world, start)) || ((isCrossing || 'x' in start) && !world.map))
    return yield { path: `${path}.journey`, message: 'The group stands nowhere in the world.' };
  if (!isJoinedUp(world, start, journey.ahead))
    return yield { path: `${path}.journey.ahead`, message: 'The route does not follow the ways.' };
  const [position, leg] = [positionOf(campaign), journey.progress > 0 && currentLeg(campaign)];
  if (
    ('steps' in position && position.steps <= 0) ||
    (leg !== false && (!leg || journey.progress >= stepsOf(leg)))
  )
    yield { path: `${path}.journey.progress`, message: 'The group is off the end of its route.' };
}

function isJoinedUp(world: World, start: Position, ahead: readonly Stretch[]): boolean {
  return ahead.every((stretch, index) => {
    if (stretch.wayId === null) return world.map !== null && isInWorld(world, stretch.end);
    return runsFrom(world.ways, startOfHop(start, ahead, index), stretch);
  });
}

/** Whether each record is still in its place, edited or not. More may follow. */
function keepsIds(before: readonly { id: string }[], after: readonly { id: string }[]): boolean {
  return (
    before === after || before.every((record, at) => record === after[at] || record.id === after[at]?.id)
  );
}

function* inWorld(campaign: WholeCampaign, earlier?: WholeCampaign): Findings {
  const [{ world }, before] = [campaign, earlier?.world];
  const { places, ways, traps } = world;
  const isNoneLost = before && keepsIds(before.places, places) && keepsIds(before.ways, ways);
  const isMissing: WorldReferenceTest = (list, id) => !byId<{ id: string }>(world[list], id);
  for (const { path, list } of worldReferencesIn(
    campaignSchema,
    campaign,
    isMissing,
    isNoneLost ? earlier : undefined,
  ))
    yield { path: path.join('.'), message: `That is not among the world's ${list}.` };
  if (campaign.outbreaks !== earlier?.outbreaks)
    yield* repeats('outbreaks', campaign.outbreaks.map(keyOfOutbreak));
  if (world === before) return;
  yield* repeats('world.traps', idsOf(traps));
  if (world.people !== before?.people) yield* repeats('world.people', idsOf(world.people));
  const lost = traps.findIndex(({ at }) => !isInWorld(world, at));
  if (lost >= 0) yield { path: `world.traps.${lost}.at`, message: 'A trap is set nowhere in the world.' };
  for (const list of ['places', 'ways'] as const)
    if (!isNoneLost || world[list].length > before[list].length)
      yield* repeats(`world.${list}`, idsOf(world[list]));
  const at = ways === before?.ways ? -1 : ways.findIndex(({ fromId, toId }) => fromId === toId);
  if (at >= 0) yield { path: `world.ways.${at}`, message: `${ways[at]?.name} does not join two places.` };
}

function* inTime({ reminders }: WholeCampaign): Findings {
  if (reminders.some(({ at }, i) => at < (reminders[i - 1]?.at ?? 0)))
    yield { path: 'reminders', message: 'The reminders are out of order.' };
}

function* inLibrary(campaign: WholeCampaign, before?: WholeCampaign): Findings {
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
export function brokenInvariants(campaign: WholeCampaign, before?: WholeCampaign): BrokenInvariant[] {
  return [
    ...inBeings(campaign),
    ...campaign.groups.flatMap(({ id }, at) => [...inGroup(campaignOf(campaign, id), `groups.${at}`)]),
    ...inWorld(campaign, before),
    ...inTime(campaign),
    ...inLibrary(campaign, before),
  ];
}
