import { byId } from '../../core';
import { knownDice, rollDie } from '../../core/dice';
import type { Attack, Being, Campaign, Character, Foe, Strength } from '../../model';
import { modifiersOf, totalOf } from '../checks';
import type { Play } from '../engine';
import { blankAttacks, isCharacter, isFighter } from '../party';

export const UNLISTED_WEAPON: Attack = {
  name: 'Attack',
  missile: false,
  bonus: 0,
  damage: '1d6',
  poisonId: null,
};

/** What a party's blows are multiplied by, and those on it divided by, for all that it has beyond its weapons. */
const STRENGTH_FACTORS: Record<Strength, number> = {
  weaker: 2 / 3,
  even: 1,
  stronger: 1.5,
  mighty: 2.5,
};

/** The attacks that are known to do something. */
function weaponsOf({ attacks }: Being): Attack[] {
  return attacks.filter(({ damage, poisonId }) => damage !== '' || poisonId !== null);
}

function isBlank({ name, bonus, damage, poisonId }: Attack): boolean {
  return (
    poisonId === null &&
    blankAttacks().some((blank) => blank.name === name && blank.bonus === bonus && blank.damage === damage)
  );
}

/** Those with no weapon listed, or only the stand-ins that a new sheet comes with. */
export function unarmed({ party }: Campaign): Character[] {
  return party.filter((character) => isFighter(character) && weaponsOf(character).every(isBlank));
}

function meanOf(dice = ''): number {
  return dice === '' ? 0 : (knownDice(dice).min + knownDice(dice).max) / 2;
}

/** The one that does the most damage on average against such a defence. */
export function bestAttack(campaign: Campaign, being: Being, defence: number): Attack {
  const [first = UNLISTED_WEAPON, ...others] = weaponsOf(being);
  function worth(attack: Attack): number {
    const bonus = totalOf(modifiersOf(campaign, being, { kind: 'attack', attack }));
    const poison = byId(campaign.library.poisons, attack.poisonId);
    const damage = meanOf(attack.damage) + meanOf(poison?.damage) + meanOf(poison?.extraDamage) / 2;
    return Math.min(19, Math.max(1, 21 + bonus - defence)) * damage;
  }
  return others.reduce((best, attack) => (worth(attack) > worth(best) ? attack : best), first);
}

export function strengthOfBlow({ protocols }: Campaign, attacker: Being): number {
  const factor = STRENGTH_FACTORS[protocols.strength];
  return isCharacter(attacker) ? factor : 1 / factor;
}

export function pickedByDice<Someone>({ random }: Play, among: readonly Someone[]): Someone | undefined {
  return among[among.length > 1 ? rollDie(among.length, random) - 1 : 0];
}

/** Whether so large a share of the party is down that it flees. */
export function isBroken({ protocols: { fleeAt } }: Campaign, party: readonly Character[]): boolean {
  let down = 0;
  for (const { health } of party) if (health === 0) down++;
  return fleeAt !== null && down >= party.length * fleeAt;
}

/** Those who flee as things stand. Half must be down by head and by full health, so that no dragon runs because its rat has fallen. */
export function fleeingFoes(foes: readonly Foe[]): Foe[] {
  let [heads, might] = [0, 0];
  for (const { health, maxHealth } of foes) {
    heads += health > 0 ? 1 : -1;
    might += health > 0 ? maxHealth : -maxHealth;
  }
  return heads > 0 || might > 0 ? [] : foes.filter(({ health, fearless }) => health > 0 && !fearless);
}
