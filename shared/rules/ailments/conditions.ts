import { byId, removeWhere, ROUND } from '../../core';
import type { Affliction, Being, Campaign, ConditionEffect, Poison } from '../../model';
import { fromLibrary, newId, type Play } from '../engine';
import { hasTurnLeft, isDead } from '../party';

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

/** What keeps the being from acting, if anything does. */
export function whyHelpless(campaign: Campaign, being: Being): string | null {
  if (being.health === 0) return 'down';
  return being.afflictions.length > 0 ? conditionWith(campaign, being, 'cannotAct') : null;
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

/** The prone get up and the held are freed. */
export function endSceneConditions(play: Play, being: Being): void {
  for (const affliction of being.afflictions.slice()) {
    const { conditionId, startsAt, endsAt } = affliction;
    const { effects } = fromLibrary(play.campaign, 'conditions', conditionId);
    if (startsAt === null && endsAt === null && effects.includes('endsWithScene'))
      endAffliction(play, being, affliction);
  }
}

/** When a fight ends, conditions that counted from a turn go by the clock alone. */
export function stopCountingTurns(play: Play, being: Being): void {
  for (const affliction of being.afflictions) delete affliction.began;
  if (!isDead(being)) afflictionsFallDue(play, being);
}

/** A round goes by for them, while the clock stands still. */
export function ageAfflictions({ afflictions }: Being): void {
  for (const affliction of afflictions)
    for (const key of ['startsAt', 'endsAt'] as const) {
      const at = affliction[key];
      if (at !== null) affliction[key] = Math.max(0, at - ROUND);
    }
}
