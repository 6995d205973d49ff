import { plain } from '../../core';
import {
  type Character,
  type CharacterProfile,
  FIRST_GROUP,
  type Foe,
  type RulesetId,
  type Senses,
  UNTOUCHED,
} from '../../model';
import { RULESETS } from '../rulesets';

export function noSenses(): Senses {
  return { darksight: 0, infravision: 0, ultravision: 0, scent: 0 };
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
    attacks: [
      { name: 'Melee', missile: false, bonus: 0, damage: '1d6', poisonId: null },
      { name: 'Missile', missile: true, bonus: 0, damage: '1d6', poisonId: null },
    ],
    rollsOwnDice: false,
    absent: false,
    coldGear: false,
    heatGear: false,
    notes: '',
  };
}

export function unharmed(
  maxHealth: number,
): Pick<Foe, 'health' | 'afflictions' | 'hiding' | 'highAlertUntil'> {
  return { health: maxHealth, afflictions: [], hiding: null, highAlertUntil: null };
}

export function newCharacter(profile: CharacterProfile, groupId = FIRST_GROUP): Character {
  return {
    ...profile,
    groupId,
    ...unharmed(profile.maxHealth),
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
