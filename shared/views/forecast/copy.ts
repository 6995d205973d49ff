import { plain } from '../../core';
import type { Campaign, Character, Journey, Scene, Supplies, World } from '../../model';

// The fields are written out, because a literal always gives V8 an object of one shape. A spread gives one of several,
// and every rule that reads the copy is then slower. The compiler asks for any field that is missing here.

type EveryField<Value> = { [Key in keyof Required<Value>]: Value[Key] };

/** V8 also tells a list that has never held anything from one that has. This makes only the second kind. */
function copyAll<Item>(items: readonly Item[], copy?: (item: Item) => Item): Item[] {
  const copies = [null as Item];
  copies.pop();
  for (const item of items) copies.push(copy ? copy(item) : item);
  return copies;
}

function copyOf<Value extends object>(value: Value): Value {
  return Object.assign({}, value);
}

export function copyCharacter(from: Character): EveryField<Character> {
  const { exertion, daysWithout, hunger, heat, cold } = from;
  return {
    id: from.id,
    name: from.name,
    maxHealth: from.maxHealth,
    defence: from.defence,
    senses: from.senses,
    attacks: from.attacks,
    role: from.role,
    sheet: from.sheet,
    bonuses: from.bonuses,
    alertness: from.alertness,
    rollsOwnDice: from.rollsOwnDice,
    absent: from.absent,
    notes: from.notes,
    health: from.health,
    afflictions: copyAll(from.afflictions, copyOf),
    hiding: from.hiding,
    highAlertUntil: from.highAlertUntil,
    groupId: from.groupId,
    willpower: from.willpower,
    death: from.death,
    // A level is never changed, and a patient's card follows each one into the future by its identity.
    exhaustion: copyAll(from.exhaustion),
    enduranceLost: copyOf(from.enduranceLost),
    illnesses: copyAll(from.illnesses, copyOf),
    survived: copyAll(from.survived),
    curedAt: copyOf(from.curedAt),
    exertion: { isUp: exertion.isUp, marched: exertion.marched, sleepLost: exertion.sleepLost },
    daysWithout: { food: daysWithout.food, water: daysWithout.water },
    foragedAt: from.foragedAt,
    wage: from.wage,
    owed: from.owed,
    hunger: { carried: hunger.carried },
    heat: { strain: heat.strain, rested: heat.rested, tonight: heat.tonight },
    cold: { wetness: cold.wetness, exposed: cold.exposed, warmed: cold.warmed, chilled: cold.chilled },
    course: copyAll(from.course),
  };
}

function copySupplies(from: Supplies): EveryField<Supplies> {
  const { rations, water, waterskins, medicine, purse, gear, animals } = from;
  return { rations, water, waterskins, medicine, purse, gear, animals };
}

function copyScene(from: Scene): EveryField<Scene> {
  const { light, darknessBlinds, distance, temperature, foes, awake, fight, lastCheck, spoils } = from;
  return { light, darknessBlinds, distance, temperature, foes, awake, fight, lastCheck, spoils };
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
    outbreaks: from.outbreaks,
    gate: from.gate && copyOf(from.gate),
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
    inside: from.inside,
    flame: from.flame,
    formerly: from.formerly,
    isFollowed: from.isFollowed,
    origin: from.origin,
    legs: from.legs,
    fareShares: from.fareShares,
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
