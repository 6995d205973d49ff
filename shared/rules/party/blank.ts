import { plain } from '../../core';
import {
  type Attack,
  type Character,
  type CharacterProfile,
  type Creature,
  FIRST_GROUP,
  type Foe,
  type Newcomer,
  type RulesetId,
  type Senses,
  UNTOUCHED,
  USUAL_TEMPER,
} from '../../model';
import { RULESETS } from '../rulesets';

export function noSenses(): Senses {
  return { darksight: 0, infravision: 0, ultravision: 0, scent: 0 };
}

/** What a new sheet holds until the GM gives it weapons. */
export function blankAttacks(): Attack[] {
  return [
    { name: 'Melee', missile: false, bonus: 0, damage: '1d6', poisonId: null },
    { name: 'Missile', missile: true, bonus: 0, damage: '1d6', poisonId: null },
  ];
}

export function blankProfile(ruleset: RulesetId, id: string, name: string): CharacterProfile {
  return {
    id,
    name,
    role: 'player',
    sheet: RULESETS[ruleset].blankSheet(),
    bonuses: [],
    maxHealth: 10,
    defence: 12,
    alertness: null,
    senses: noSenses(),
    attacks: blankAttacks(),
    rollsOwnDice: false,
    absent: false,
    notes: '',
  };
}

/** Its fields are written out, since a spread would give V8 a new shape for each foe, and slow every rule that reads a being. */
export function newFoe(id: string, creature: Creature): Foe {
  return {
    id,
    name: creature.name,
    maxHealth: creature.maxHealth,
    defence: creature.defence,
    senses: creature.senses,
    attacks: creature.attacks,
    initiative: creature.initiative,
    stealth: creature.stealth,
    alertness: creature.alertness,
    saves: creature.saves,
    temper: creature.temper ?? USUAL_TEMPER,
    fearless: creature.fearless ?? false,
    carries: creature.carries ?? '',
    lootTableId: creature.lootTableId ?? null,
    notes: creature.notes,
    health: creature.maxHealth,
    afflictions: [],
    hiding: null,
    highAlertUntil: null,
    hidden: false,
    kind: creature.name,
  } satisfies Required<Omit<Foe, 'unmet'>>;
}

/** What they bring is not theirs until it is put in a group's packs. */
export function newCharacter(newcomer: Newcomer, groupId = FIRST_GROUP): Character {
  const { health = Infinity, coldGear: _cold, heatGear: _heat, ...profile } = newcomer;
  return {
    ...profile,
    groupId,
    health: Math.min(health, profile.maxHealth),
    afflictions: [],
    hiding: null,
    highAlertUntil: null,
    willpower: RULESETS[profile.sheet.ruleset].fullWillpower(profile.sheet),
    death: null,
    exhaustion: [],
    illnesses: [],
    survived: [],
    curedAt: {},
    exertion: { isUp: false, marched: 0, sleepLost: 0 },
    daysWithout: { food: 0, water: 0 },
    foragedAt: null,
    wage: null,
    owed: 0,
    ...plain(UNTOUCHED),
    course: [],
  };
}
