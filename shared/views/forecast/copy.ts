import type { Campaign, Character, Journey, Scene, Supplies } from '../../model';

// Each field is written out, because a literal always gives V8 an object of one shape. A spread gives one of several,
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
  return { ...value };
}

function copyCharacter(from: Character): EveryField<Character> {
  const { enduranceLost: lost, exertion, daysWithout, hunger, heat, cold } = from;
  return {
    id: from.id,
    name: from.name,
    groupId: from.groupId,
    role: from.role,
    sheet: from.sheet,
    bonuses: from.bonuses,
    maxHealth: from.maxHealth,
    defence: from.defence,
    senses: from.senses,
    attacks: from.attacks,
    alertness: from.alertness,
    rollsOwnDice: from.rollsOwnDice,
    absent: from.absent,
    coldGear: from.coldGear,
    heatGear: from.heatGear,
    notes: from.notes,
    wage: from.wage,
    owed: from.owed,
    health: from.health,
    willpower: from.willpower,
    death: from.death,
    hiding: from.hiding,
    highAlertUntil: from.highAlertUntil,
    foragedAt: from.foragedAt,
    // A level is never changed, and a patient's card follows each one into the future by its identity.
    exhaustion: copyAll(from.exhaustion),
    afflictions: copyAll(from.afflictions, copyOf),
    illnesses: copyAll(from.illnesses, copyOf),
    survived: copyAll(from.survived),
    course: copyAll(from.course),
    curedAt: copyOf(from.curedAt),
    enduranceLost: { hunger: lost.hunger, thirst: lost.thirst, cold: lost.cold },
    exertion: { isUp: exertion.isUp, marched: exertion.marched, sleepLost: exertion.sleepLost },
    daysWithout: { food: daysWithout.food, water: daysWithout.water },
    hunger: { carried: hunger.carried },
    heat: { strain: heat.strain, rested: heat.rested, tonight: heat.tonight },
    cold: { wetness: cold.wetness, exposed: cold.exposed, warmed: cold.warmed, chilled: cold.chilled },
  };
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

/** Copies only what the clock changes, and starts a new trail. Sheets, legs, rules and the library are shared. */
export function copyForPlay(from: Campaign): EveryField<Campaign> {
  return {
    id: from.id,
    name: from.name,
    ruleset: from.ruleset,
    rules: from.rules,
    library: from.library,
    calendar: from.calendar,
    world: from.world,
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
    unaware: from.unaware,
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
