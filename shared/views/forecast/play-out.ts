import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import type { Campaign, Character } from '../../model';
import { runClock } from '../../play';

/** The campaign that every run starts from: detached from the caller's, and without its trail or its foes. */
export function startingPoint(campaign: Campaign): Campaign {
  return plain({
    ...campaign,
    party: campaign.party.map((character) => ({ ...character, course: [] })),
    journey: { ...campaign.journey, behind: [], camps: [], marks: [] },
    scene: { ...campaign.scene, foes: [], fight: null, lastCheck: null },
  });
}

// Field by field and with plain loops: spreading and `map` give V8 objects and arrays of shifting shapes, and
// every rule that has been compiled for one shape is thrown away on meeting the next.

function copyAll<Item>(items: readonly Item[], copy: (item: Item) => Item): Item[] {
  const copies: Item[] = [];
  for (const item of items) copies.push(copy(item));
  return copies;
}

function copyCharacter(from: Character): Character {
  const { enduranceLost: lost, daysWithout, heat, cold } = from;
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
    staysBehind: from.staysBehind,
    coldGear: from.coldGear,
    heatGear: from.heatGear,
    notes: from.notes,
    health: from.health,
    afflictions: copyAll(from.afflictions, (affliction) => ({ ...affliction })),
    hiding: from.hiding,
    highAlertUntil: from.highAlertUntil,
    willpower: from.willpower,
    death: from.death,
    exhaustion: from.exhaustion.slice(),
    enduranceLost: { hunger: lost.hunger, thirst: lost.thirst, cold: lost.cold },
    illnesses: copyAll(from.illnesses, ({ diseaseId, onsetAt, successes, dosed }) => ({
      diseaseId,
      onsetAt,
      successes,
      dosed,
    })),
    survived: from.survived.slice(),
    travelled: from.travelled,
    daysWithout: { food: daysWithout.food, water: daysWithout.water },
    heat: { strain: heat.strain, rested: heat.rested },
    cold: { wetness: cold.wetness, exposed: cold.exposed, warmed: cold.warmed, chilled: cold.chilled },
    course: [],
  };
}

/** Copies only what the clock changes. Sheets, legs, rules and the library are shared by every run. */
export function copyForPlay(start: Campaign): Campaign {
  return {
    ...start,
    party: copyAll(start.party, copyCharacter),
    supplies: { ...start.supplies },
    journey: { ...start.journey, behind: [], camps: [], marks: [] },
    scene: { ...start.scene },
    prompts: start.prompts.slice(),
    dueRolls: start.dueRolls.slice(),
    reminders: start.reminders.slice(),
  };
}

/** A montage to the journey's end, on a copy, with no journal. It gives up after `capDays`. */
export function playOut(campaign: Campaign, random: Random, capDays: number): Campaign {
  campaign.passage = {
    until: campaign.clock + capDays * DAY,
    activity: 'travel',
    untilEvent: false,
    held: false,
  };
  runClock({
    campaign,
    random,
    journal: undefined,
    montage: true,
    running: true,
    stopAtLeg: campaign.journey.legs.length,
  });
  return campaign;
}
