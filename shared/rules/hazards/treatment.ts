import { byId, DAY, HOUR, refuse, sum } from '../../core';
import type { Affliction, Being, Campaign, Character, Poison, Subject } from '../../model';
import { endAffliction, whyHelpless } from '../ailments';
import { fromLibrary, type Play } from '../engine';
import { beingOf, livingBeings, travellers } from '../party';
import { featuresOf, rulesetOf, sheetModifiers } from '../rulesets';
import { type DueAgainst, hasSlept, type SaveRule, type Timer } from './hazard';

// The two ways to be rid of a poison before its time: a healer's treatment, and the victim's own save each morning.

type DueToEnd = DueAgainst<'treatment' | 'lingering'>;

const BEST_DIE = 20;

export function poisonOf(campaign: Campaign, { poisonId }: { poisonId: string }): Poison {
  return fromLibrary(campaign, 'poisons', poisonId);
}

function medicineSkill(campaign: Campaign): Subject {
  return { kind: 'skill', id: rulesetOf(campaign).medicine };
}

function skillOf(campaign: Campaign, healer: Character): number {
  const modifiers = sheetModifiers(campaign, healer, medicineSkill(campaign));
  return sum(modifiers.map(({ value }) => value));
}

function mayTreat(campaign: Campaign, healer: Character): boolean {
  return (
    !whyHelpless(campaign, healer) &&
    !rulesetOf(campaign).bar(healer, campaign.rules, medicineSkill(campaign))
  );
}

/** The most skilled of those who may try, or why nobody can treat a poison now. */
export function healerOf(campaign: Campaign): Character | string {
  if (campaign.supplies.medicine === 0) return `${campaign.groupName} has no medicine.`;
  const able = travellers(campaign).filter((character) => mayTreat(campaign, character));
  const [best] = able.sort((a, b) => skillOf(campaign, b) - skillOf(campaign, a));
  return best ?? 'Nobody who can act has the skill to treat it.';
}

function callFor(
  campaign: Campaign,
  against: DueToEnd['against'],
  roller: Character,
  patient: Being,
  { id, poisonId }: Affliction,
): void {
  if (poisonId === null) return;
  const about = { patientId: patient.id, afflictionId: id, poisonId };
  campaign.dueRolls.push({ kind: 'save', against, who: roller.id, ...about, failed: null });
}

export function treatPoison({ campaign }: Play, patient: Being, affliction: Affliction): void {
  const healer = healerOf(campaign);
  if (affliction.poisonId === null) refuse('No poison brought that on.', 'invalid');
  if (typeof healer === 'string') refuse(healer);
  if (campaign.dueRolls.some((due) => 'afflictionId' in due && due.afflictionId === affliction.id))
    refuse('A roll against that poison is already waiting.', 'waiting');
  callFor(campaign, 'treatment', healer, patient, affliction);
}

function afflictionOf(campaign: Campaign, { patientId, afflictionId }: DueToEnd): Affliction | undefined {
  return byId(byId(livingBeings(campaign), patientId)?.afflictions ?? [], afflictionId);
}

function end(play: Play, _: Being, due: DueToEnd): void {
  const affliction = afflictionOf(play.campaign, due);
  if (affliction) endAffliction(play, beingOf(play.campaign, due.patientId), affliction);
}

function isSecret(campaign: Campaign, { patientId }: DueToEnd): boolean {
  return byId(campaign.scene.foes, patientId)?.hidden === true;
}

function spendDose({ campaign, journal }: Play, _: Being, due: DueToEnd): void {
  const left = --campaign.supplies.medicine;
  journal?.add('dose', { who: beingOf(campaign, due.patientId), left, secret: isSecret(campaign, due) });
}

function succeed(play: Play, healer: Being, due: DueToEnd): void {
  spendDose(play, healer, due);
  end(play, healer, due);
}

export const TO_TREAT: SaveRule<DueToEnd, Character> = {
  isRecovery: true,
  skill: medicineSkill,
  isSecret,
  words: (campaign, due) =>
    `treat ${beingOf(campaign, due.patientId).name} for ${poisonOf(campaign, due).name}`,
  dc: (campaign, due) => poisonOf(campaign, due).dc,
  cost: () => null,
  stakes: ({ supplies }) => `A success ends it. Either way it takes a dose, of ${supplies.medicine} left.`,
  stands: (campaign, healer, due) =>
    campaign.supplies.medicine > 0 && mayTreat(campaign, healer) && afflictionOf(campaign, due) !== undefined,
  fail: spendDose,
  pass: succeed,
  skip(play, healer, due) {
    if (play.campaign.supplies.medicine > 0) succeed(play, healer, due);
  },
};

export const TO_OVERCOME: SaveRule<DueToEnd, Character> = {
  isRecovery: true,
  words: (campaign, due) => `shake off ${poisonOf(campaign, due).name}`,
  dc: poisonSaveDc,
  cost: () => null,
  stakes: () => 'Passing ends it. A failure costs nothing.',
  stands: (campaign, _, due) => afflictionOf(campaign, due) !== undefined,
  fail() {},
  pass: end,
};

/** A game with a save of its own, full or half, asks for that and no DC. */
export function poisonSaveDc(campaign: Campaign, due: { poisonId: string }): number | null {
  return featuresOf(campaign).halfSaves ? null : poisonOf(campaign, due).dc;
}

export function callForMorningSaves({ campaign }: Play): void {
  for (const victim of campaign.party) {
    if (victim.afflictions.length === 0 || victim.death || !hasSlept(victim)) continue;
    for (const affliction of victim.afflictions)
      if (affliction.startsAt === null && affliction.endsAt === null)
        callFor(campaign, 'lingering', victim, victim, affliction);
  }
}

/** The protocol spends no dose on a poison that will be gone by this time tomorrow. */
function isWorthADose({ clock, protocols }: Campaign, { poisonId, startsAt, endsAt }: Affliction): boolean {
  return (
    protocols.giveMedicine && poisonId !== null && startsAt === null && (endsAt ?? Infinity) > clock + DAY
  );
}

/** By protocol the healer tries on each hour, outside a fight, for as long as there are doses and any hope. */
export const TREATING: Timer = {
  runsAmong: (living) => living.some(({ afflictions }) => afflictions.length > 0),
  dueIn: (campaign, { afflictions }) =>
    campaign.supplies.medicine > 0 && afflictions.some((affliction) => isWorthADose(campaign, affliction))
      ? HOUR - (campaign.clock % HOUR)
      : Infinity,
  pass({ campaign }, patient) {
    if (campaign.clock % HOUR !== 0 || campaign.scene.fight) return;
    for (const affliction of patient.afflictions) {
      const poison =
        isWorthADose(campaign, affliction) && byId(campaign.library.poisons, affliction.poisonId);
      const healer = poison && healerOf(campaign);
      if (poison && typeof healer === 'object' && skillOf(campaign, healer) + BEST_DIE >= poison.dc)
        callFor(campaign, 'treatment', healer, patient, affliction);
    }
  },
};
