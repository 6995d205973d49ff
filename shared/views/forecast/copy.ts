import { plain } from '../../core';
import {
  type Campaign,
  type Character,
  characterProfileSchema,
  characterSchema,
  type Journey,
  type Scene,
  type Supplies,
  type World,
} from '../../model';

// A group's fields are written out, because a literal always gives V8 an object of one shape. A spread gives one of several,
// and every rule that reads the copy is then slower. The compiler asks for any field that is missing here.

type EveryField<Value> = { [Key in keyof Required<Value>]: Value[Key] };

/** V8 also tells a list that has never held anything from one that has. This makes only the second kind. */
function copyAll<Item>(items: readonly Item[], copy?: (item: Item) => Item): Item[] {
  const copies = [null as Item];
  copies.pop();
  for (const item of items) copies.push(copy ? copy(item) : item);
  return copies;
}

function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  return (Array.isArray(value) ? copyAll(value, copyOf) : Object.assign({}, value)) as Value;
}

/** The lists and records of a character that play changes in place, which is all of them outside the profile. */
const CHANGING = characterSchema
  .keyof()
  .options.filter(
    (key) =>
      !(key in characterProfileSchema.shape) &&
      ['array', 'object', 'record'].includes(characterSchema.shape[key].type),
  );

function copyCharacter(from: Character): Character {
  const copy = { ...from };
  // A level is never changed, and a patient's card follows each one into the future by its identity.
  for (const key of CHANGING)
    (copy[key] as unknown) = key === 'exhaustion' ? copyAll(from[key]) : copyOf(from[key]);
  return copy;
}

function copySupplies(from: Supplies): EveryField<Supplies> {
  const { rations, water, waterskins, medicine, purse, gear, animals } = from;
  return { rations, water, waterskins, medicine, purse, gear, animals };
}

function copyScene(from: Scene): EveryField<Scene> {
  const { light, darknessBlinds, distance, temperature, foes, awake, fight, lastCheck } = from;
  return { light, darknessBlinds, distance, temperature, foes, awake, fight, lastCheck };
}

function copyJourney(from: Journey): EveryField<Journey> {
  return {
    number: from.number,
    startedAt: from.startedAt,
    origin: from.origin,
    behind: copyAll(from.behind),
    ahead: copyAll(from.ahead),
    progress: from.progress,
    going: from.going,
    turnedAtLeg: from.turnedAtLeg,
    leavesOn: from.leavesOn,
    haltUntil: from.haltUntil,
    march: from.march,
    nursing: from.nursing,
    stuck: from.stuck,
    outside: from.outside,
    watered: from.watered,
    camps: copyAll([]),
    marks: copyAll([]),
  };
}

function copyWorld(world: World): World {
  if (world.traps.length === 0) return world;
  return { ...world, traps: world.traps.map((trap) => ({ ...trap, spottedBy: [...trap.spottedBy] })) };
}

function copyKnown({ places, ways, hexes }: Campaign['known']): Campaign['known'] {
  return { places: [...places], ways, hexes: { ...hexes } };
}

/** Copies only what the clock changes, and starts a new trail. Sheets, legs, rules and the library are shared. */
export function copyForPlay(from: Campaign): EveryField<Campaign> {
  return {
    id: from.id,
    name: from.name,
    ruleset: from.ruleset,
    rules: from.rules,
    library: from.library,
    calendar: from.calendar,
    world: copyWorld(from.world),
    session: from.session,
    clock: from.clock,
    rescheduled: from.rescheduled,
    dice: from.dice,
    nextId: from.nextId,
    passage: from.passage,
    whole: undefined,
    groupId: from.groupId,
    groupName: from.groupName,
    beside: from.beside,
    known: from.world.map ? copyKnown(from.known) : from.known,
    lost: from.lost && plain(from.lost),
    navigatedOn: from.navigatedOn,
    searchEndsAt: from.searchEndsAt,
    formerly: from.formerly,
    isFollowed: from.isFollowed,
    origin: from.origin,
    legs: from.legs,
    protocols: from.protocols,
    activity: from.activity,
    restsUntil: from.restsUntil,
    weather: from.weather,
    nextCheck: from.nextCheck,
    party: copyAll(from.party, copyCharacter),
    supplies: copySupplies(from.supplies),
    journey: copyJourney(from.journey),
    scene: copyScene(from.scene),
    prompts: copyAll(from.prompts),
    dueRolls: copyAll(from.dueRolls),
    reminders: copyAll(from.reminders),
  };
}
