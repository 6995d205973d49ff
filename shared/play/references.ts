import { byId, newPlaces } from '../core';
import {
  type Attack,
  type Campaign,
  type Character,
  type Encounter,
  LETHAL_EXHAUSTION,
  type Library,
  type Row,
  type Shelf,
  type Table,
} from '../model';
import { awaitsRuling, BUILT_IN_CONDITIONS } from '../rules/ailments';
import { findCycle } from '../rules/tables';
import { currentLeg, stepsOf } from '../world';

export interface BrokenReference {
  /** Where in the campaign, such as `party.2.illnesses`. */
  path: string;
  message: string;
}

const RECORD_NAMES: Record<Shelf, string> = {
  tables: 'table',
  diseases: 'disease',
  poisons: 'poison',
  conditions: 'condition',
  creatures: 'creature',
  climates: 'climate',
};

class Inspection {
  readonly found: BrokenReference[] = [];
  private readonly ids = new Map<Shelf, Set<string>>();

  constructor(
    readonly campaign: Campaign,
    /** What the campaign was changed from, if that is known to be sound. */
    readonly before?: Campaign,
  ) {}

  /** Gathered only for the shelves that are asked about. */
  idsOn(shelf: Shelf): Set<string> {
    const ids = this.ids.get(shelf) ?? this.unique(`library.${shelf}`, this.campaign.library[shelf]);
    this.ids.set(shelf, ids);
    return ids;
  }

  expect(holds: boolean, path: string, message: string): void {
    if (!holds) this.found.push({ path, message });
  }

  unique(path: string, records: readonly { id: string }[]): Set<string> {
    const ids = new Set(records.map(({ id }) => id));
    this.expect(ids.size === records.length, path, 'Two records have the same id.');
    return ids;
  }

  needs(path: string, owner: string, shelf: Shelf, id: string | null): void {
    if (id === null || this.idsOn(shelf).has(id)) return;
    const message = byId<{ id: string }>(this.before?.library[shelf] ?? [], id)
      ? `${owner} still needs it. Change that first.`
      : `${owner} needs a ${RECORD_NAMES[shelf]} that is missing from the library.`;
    this.found.push({ path, message });
  }
}

function inspectAttacks(
  inspection: Inspection,
  path: string,
  being: { name: string; attacks: Attack[] },
): void {
  for (const { poisonId } of being.attacks)
    inspection.needs(`${path}.attacks`, being.name, 'poisons', poisonId);
}

function inspectHazards(
  inspection: Inspection,
  path: string,
  owner: string,
  from: Omit<Encounter, 'tableId' | 'quiet' | 'text' | 'chain' | 'creatures'>,
): void {
  for (const { to, id } of from.exposures)
    inspection.needs(path, owner, to === 'disease' ? 'diseases' : 'poisons', id);
  for (const { poisonId } of from.traps) inspection.needs(path, owner, 'poisons', poisonId);
}

function inspectRow(inspection: Inspection, path: string, owner: string, row: Row): void {
  for (const id of row.tableIds) inspection.needs(path, owner, 'tables', id);
  for (const { creatureId } of row.creatures) inspection.needs(path, owner, 'creatures', creatureId);
  inspectHazards(inspection, path, owner, {
    exposures: row.exposure ? [row.exposure] : [],
    traps: row.trap ? [row.trap] : [],
  });
}

/** Whether a row's every reference is a plain one that holds, which spares wording a fault that is not there. */
function isPlainlySound(inspection: Inspection, { tableIds, creatures, exposure, trap }: Row): boolean {
  return (
    !exposure &&
    !trap &&
    tableIds.every((id) => inspection.idsOn('tables').has(id)) &&
    creatures.every(({ creatureId }) => inspection.idsOn('creatures').has(creatureId))
  );
}

function inspectLibrary(inspection: Inspection): void {
  const { library } = inspection.campaign;
  const before = inspection.before?.library;
  if (library === before) return;
  const changed = (Object.keys(library) as Shelf[]).filter((shelf) => library[shelf] !== before?.[shelf]);
  const shrunk = changed.filter((shelf) => {
    const [ids, old] = [inspection.idsOn(shelf), before?.[shelf] ?? []];
    return newPlaces(library[shelf], old).some((place) => !ids.has(old[place]?.id ?? ''));
  });
  /** Visits the records that changed, or all of them once a shelf that they draw on has lost one. */
  function visit<On extends Shelf>(
    shelf: On,
    drawsOn: Shelf[],
    inspect: (record: Library[On][number], path: string) => void,
  ): void {
    const trusted = drawsOn.some((other) => shrunk.includes(other)) ? [] : (before?.[shelf] ?? []);
    for (const place of newPlaces(trusted, library[shelf]))
      inspect(library[shelf][place] as Library[On][number], `library.${shelf}.${place}`);
  }

  for (const { id } of BUILT_IN_CONDITIONS)
    inspection.needs('library.conditions', 'Every campaign', 'conditions', id);
  visit('poisons', ['conditions'], ({ name, conditionId }, path) =>
    inspection.needs(path, name, 'conditions', conditionId),
  );
  visit('creatures', ['poisons'], (creature, path) => inspectAttacks(inspection, path, creature));
  visit('tables', ['tables', 'creatures', 'diseases', 'poisons'], ({ name, rows }, path) =>
    rows.forEach((row, r) => {
      if (!isPlainlySound(inspection, row))
        inspectRow(inspection, `${path}.rows.${r}`, `Row ${r + 1} of ${name}`, row);
    }),
  );
  const relinked: Table[] = [];
  visit('tables', [], (table) => relinked.push(table));
  const cycle = findCycle(library.tables, relinked);
  inspection.expect(
    !cycle,
    'library.tables',
    `Tables cannot roll on each other in a circle: ${cycle?.join(' → ')}.`,
  );
}

function inspectCharacter(inspection: Inspection, path: string, character: Character): void {
  const { name, illnesses, exhaustion, sheet, death } = character;
  inspection.expect(
    sheet.ruleset === inspection.campaign.ruleset,
    `${path}.sheet`,
    `${name} has another game's sheet.`,
  );
  for (const { diseaseId } of illnesses) inspection.needs(`${path}.illnesses`, name, 'diseases', diseaseId);
  inspection.unique(
    `${path}.illnesses`,
    illnesses.map(({ diseaseId }) => ({ id: diseaseId })),
  );
  inspection.expect(
    exhaustion.every(({ cause, diseaseId }) =>
      cause === 'disease' ? illnesses.some((illness) => illness.diseaseId === diseaseId) : diseaseId === null,
    ),
    `${path}.exhaustion`,
    `${name} has exhaustion from a disease that they do not have.`,
  );
  const lives =
    death !== null ||
    exhaustion.length < LETHAL_EXHAUSTION ||
    awaitsRuling(inspection.campaign, character.id);
  inspection.expect(lives, `${path}.exhaustion`, `${name} is alive with six levels of exhaustion.`);
}

function inspectBeings(inspection: Inspection): void {
  const { party, scene } = inspection.campaign;
  inspection.unique('party', [...party, ...scene.foes]);
  party.forEach((character, i) => inspectCharacter(inspection, `party.${i}`, character));
  [...party, ...scene.foes].forEach((being, i) => {
    const path = i < party.length ? `party.${i}` : `scene.foes.${i - party.length}`;
    inspectAttacks(inspection, path, being);
    inspection.expect(
      being.health <= being.maxHealth,
      `${path}.health`,
      `${being.name} has more than full health.`,
    );
    for (const { conditionId, poisonId } of being.afflictions) {
      inspection.needs(`${path}.afflictions`, being.name, 'conditions', conditionId);
      inspection.needs(`${path}.afflictions`, being.name, 'poisons', poisonId);
    }
  });
  inspection.unique('scene.traps', scene.traps);
  scene.traps.forEach(({ name, poisonId }, i) =>
    inspection.needs(`scene.traps.${i}`, name, 'poisons', poisonId),
  );
}

function inspectJourney(inspection: Inspection): void {
  const { journey, supplies, reminders } = inspection.campaign;
  inspection.unique('journey.legs', journey.legs);
  inspection.unique('supplies', [...supplies.gear, ...supplies.animals]);
  journey.legs.forEach(({ name, dayTableId, nightTableId, climateId }, i) => {
    for (const id of [dayTableId, nightTableId]) inspection.needs(`journey.legs.${i}`, name, 'tables', id);
    inspection.needs(`journey.legs.${i}`, name, 'climates', climateId);
  });
  const leg = currentLeg(journey);
  const onRoute = leg
    ? journey.progress < stepsOf(leg)
    : journey.leg === journey.legs.length && journey.progress === 0;
  inspection.expect(onRoute, 'journey.progress', 'The party is off the end of its route.');
  const inOrder = reminders.every(({ at }, i) => at >= (reminders[i - 1]?.at ?? 0));
  inspection.expect(inOrder, 'reminders', 'The reminders are out of order.');
}

function inspectWaiting(inspection: Inspection): void {
  const { prompts, dueRolls } = inspection.campaign;
  dueRolls.forEach((due, i) => {
    const needs = (shelf: Shelf, id: string): void =>
      inspection.needs(`dueRolls.${i}`, 'A waiting roll', shelf, id);
    if ('diseaseId' in due) needs('diseases', due.diseaseId);
    if ('poisonId' in due) needs('poisons', due.poisonId);
    if ('tableId' in due) needs('tables', due.tableId);
    if ('climateId' in due) needs('climates', due.climateId);
  });
  prompts.forEach((prompt, i) => {
    if (prompt.kind !== 'encounter') return;
    const [path, owner] = [`prompts.${i}`, 'The waiting encounter'];
    inspection.needs(path, owner, 'tables', prompt.encounter.tableId);
    for (const { creatureId } of prompt.encounter.creatures)
      inspection.needs(path, owner, 'creatures', creatureId);
    inspectHazards(inspection, path, owner, prompt.encounter);
  });
}

/**
 * What is wrong with a campaign that its schema cannot see: dangling ids, loops and impossible states. Given the
 * sound campaign that it was changed from, this passes over the records that the change cannot have broken.
 */
export function brokenReferences(campaign: Campaign, before?: Campaign): BrokenReference[] {
  const inspection = new Inspection(campaign, before);
  inspectBeings(inspection);
  inspectJourney(inspection);
  inspectWaiting(inspection);
  inspectLibrary(inspection);
  return inspection.found;
}
