import { byId, removeWhere, ROUND } from '../../core';
import type { Affliction, Being, Campaign, Condition, ConditionEffect, Poison } from '../../model';
import { newId, type Play } from '../engine';
import { hasTurnLeft, isCharacter, isDead } from '../party';

export const CHARMED = 'charmed';

/** Every campaign has these, since rules and poisons name them. */
export const BUILT_IN_CONDITIONS: readonly Condition[] = [
  {
    id: 'blinded',
    name: 'Blinded',
    description:
      'Checks that need sight fail. Its attacks have disadvantage, and attacks on it have advantage.',
    effects: ['cannotSee'],
  },
  {
    id: 'deafened',
    name: 'Deafened',
    description: 'Checks that need hearing fail.',
    effects: ['cannotHear'],
  },
  {
    id: CHARMED,
    name: 'Charmed',
    description:
      "Counts the charmer as an ally and will not choose to harm them. The charmer's social checks on it have " +
      'advantage, and an attack on it from the charmer’s side breaks the charm. Toward old allies, an evil ' +
      'creature usually attacks; a neutral or good one guards the charmer or runs.',
    effects: [],
  },
  {
    id: 'poisoned',
    name: 'Poisoned',
    description: 'Disadvantage on attacks and ability checks, but not on saves.',
    effects: ['checkDisadvantage', 'attackDisadvantage'],
  },
  {
    id: 'paralysed',
    name: 'Paralysed',
    description: 'Cannot act. Attacks on it have advantage.',
    effects: ['cannotAct', 'attackedWithAdvantage'],
  },
  {
    id: 'asleep',
    name: 'Asleep',
    description: 'Cannot act or see. Attacks on it have advantage.',
    effects: ['cannotAct', 'cannotSee'],
  },
];

export function conditionName(campaign: Campaign, { conditionId }: Pick<Affliction, 'conditionId'>): string {
  return byId(campaign.library.conditions, conditionId)?.name ?? conditionId;
}

function poisonOf({ library }: Campaign, { poisonId }: Affliction): Poison | undefined {
  return byId(library.poisons, poisonId);
}

/** "Charmed by Hag", "Asleep (Poppy milk)". */
export function afflictionName(campaign: Campaign, affliction: Affliction): string {
  const [{ charmer }, poison] = [affliction, poisonOf(campaign, affliction)];
  return `${conditionName(campaign, affliction)}${charmer ? ` by ${charmer.name}` : ''}${poison ? ` (${poison.name})` : ''}`;
}

/** The name of a condition now in force on the being that has this effect. */
export function conditionWith(campaign: Campaign, being: Being, effect: ConditionEffect): string | null {
  for (const affliction of being.afflictions) {
    const condition =
      affliction.startsAt === null && byId(campaign.library.conditions, affliction.conditionId);
    if (condition && condition.effects.includes(effect)) return condition.name;
  }
  return null;
}

function announce({ campaign, journal }: Play, being: Being, affliction: Affliction, from: number): void {
  journal?.add('condition', {
    who: being,
    condition: conditionName(campaign, affliction),
    seconds: affliction.endsAt === null ? null : affliction.endsAt - from,
    poison: poisonOf(campaign, affliction)?.name,
  });
}

export interface Onset extends Pick<Affliction, 'conditionId' | 'poisonId' | 'charmer'> {
  delay: number;
  /** Counted from the end of the delay. */
  duration: number | null;
}

export function afflict(play: Play, being: Being, { delay, duration, ...cause }: Onset): void {
  const { campaign } = play;
  const { fight } = campaign.scene;
  const startsAt = campaign.clock + delay;
  const affliction: Affliction = {
    id: newId(play),
    ...cause,
    startsAt: delay > 0 ? startsAt : null,
    endsAt: duration === null ? null : startsAt + duration,
  };
  if (fight?.turnId)
    affliction.began = { turnId: fight.turnId, afterVictim: !hasTurnLeft(campaign, fight, being.id) };
  being.afflictions.push(affliction);
  if (delay === 0 && play.journal) announce(play, being, affliction, startsAt);
}

export function endAffliction({ campaign, journal }: Play, being: Being, affliction: Affliction): void {
  const { id, startsAt } = affliction;
  if (startsAt === null)
    journal?.add('conditionEnd', { who: being, condition: conditionName(campaign, affliction) });
  else journal?.add('treated', { who: being, poison: poisonOf(campaign, affliction)?.name });
  removeWhere(being.afflictions, (other) => other.id === id);
}

/** The clock stands still through a round, so what counts from a turn has until that round's end. */
function latest({ began }: Affliction, at: number): number {
  return began ? at + ROUND : at;
}

export function afflictionsDueAt(being: Being): number {
  let soonest = Infinity;
  for (const affliction of being.afflictions)
    soonest = Math.min(soonest, latest(affliction, affliction.startsAt ?? affliction.endsAt ?? Infinity));
  return soonest;
}

/**
 * In a fight, its moment comes with the turn in which it began. If the order has changed since, that moment
 * keeps to the same side of the victim's turn, so that each round of it is one of their turns.
 */
function hasCome(campaign: Campaign, victim: Being, affliction: Affliction, at: number | null): boolean {
  if (at === null || campaign.clock < at) return false;
  const { began } = affliction;
  const { fight } = campaign.scene;
  if (!began || !fight || campaign.clock >= latest(affliction, at)) return true;
  const hasBegun = (id: string): boolean => fight.turnId === id || fight.acted.includes(id);
  return began.afterVictim
    ? hasBegun(began.turnId) && !hasTurnLeft(campaign, fight, victim.id)
    : hasBegun(began.turnId) || hasBegun(victim.id);
}

export function afflictionsFallDue(play: Play, being: Being): void {
  if (being.afflictions.length === 0) return;
  for (const affliction of being.afflictions.slice()) {
    const { startsAt, endsAt } = affliction;
    if (hasCome(play.campaign, being, affliction, endsAt)) endAffliction(play, being, affliction);
    else if (startsAt !== null && hasCome(play.campaign, being, affliction, startsAt)) {
      affliction.startsAt = null;
      if (play.journal) announce(play, being, affliction, startsAt);
    }
  }
}

/** When a fight ends, conditions that counted from a turn go by the clock alone. */
export function stopCountingTurns(play: Play, being: Being): void {
  for (const affliction of being.afflictions) delete affliction.began;
  if (!isDead(being)) afflictionsFallDue(play, being);
}

export function isCharmedBy(being: Being, charmer: Being): boolean {
  return being.afflictions.some(
    (affliction) => affliction.startsAt === null && affliction.charmer?.id === charmer.id,
  );
}

/** Hit or miss, an attack from the charmer's side ends the charm. */
export function breakCharms(play: Play, target: Being, attacker: Being): void {
  for (const affliction of target.afflictions.slice()) {
    if (affliction.conditionId !== CHARMED || affliction.startsAt !== null) continue;
    // A charmer whom nobody has named is taken to be on the other side.
    const charmerInParty = affliction.charmer
      ? byId(play.campaign.party, affliction.charmer.id) !== undefined
      : !isCharacter(target);
    if (charmerInParty === isCharacter(attacker)) endAffliction(play, target, affliction);
  }
}

export function afflictionsInScene({ party, scene }: Campaign): Affliction[] {
  return [...party, ...scene.foes].flatMap(({ afflictions }) => afflictions);
}

/** A charm outlasts a charmer whom the GM deletes, but no longer names them. */
export function forgetCharmers(campaign: Campaign, ids: readonly string[]): void {
  for (const affliction of afflictionsInScene(campaign))
    if (ids.some((id) => id === affliction.charmer?.id)) affliction.charmer = null;
}
