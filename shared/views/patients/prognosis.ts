import { counted } from '../../core';
import type { Campaign, Character, Illness } from '../../model';
import { prepareSave } from '../../play';
import { hasShown, levelOf } from '../../rules/ailments';
import { chanceOf } from '../../rules/checks';
import { diseaseOf } from '../../rules/hazards';
import { marchEndsAt, nextDawn } from '../../rules/time';
import { type DiseaseOdds, oddsOfCourse } from './disease-odds';
import { type Morning, morningsOf } from './outlook';

export interface Care {
  bedRest: boolean;
  medicine: boolean;
}

export interface Prognosis {
  /** Pushing on, bed rest, medicine, and both. */
  courses: (Care & DiseaseOdds)[];
  /** The care that the patient gets as things stand. */
  given: Care;
  /** What the figures take for granted or leave out. */
  caveats: string[];
}

const CARES: readonly Care[] = [
  { bedRest: false, medicine: false },
  { bedRest: true, medicine: false },
  { bedRest: false, medicine: true },
  { bedRest: true, medicine: true },
];

/** A patient's case, with the saves ahead as the clock would call for them. */
interface Case {
  campaign: Campaign;
  patient: Character;
  illness: Illness;
  first: Morning;
  mornings: Morning[];
}

/** Past the last morning that was looked at, things stay as they were then. */
function morningOf({ first, mornings }: Case, night: number): Morning {
  return mornings[Math.min(night, mornings.length - 1)] ?? first;
}

function otherLevels(sick: Case, night: number): number {
  return morningOf(sick, night).state.exhaustion.filter(
    ({ diseaseId }) => diseaseId !== sick.illness.diseaseId,
  ).length;
}

/** Whether it is too late for a choice about bed rest to bear on the first save. */
function isFirstNightSettled({ campaign, patient, first }: Case): boolean {
  if (first.at > nextDawn(campaign)) return false;
  const halt = marchEndsAt(campaign);
  return patient.exertion.isUp || halt <= campaign.clock || halt >= first.at;
}

/** A patient who is being dosed has their share of the medicine. One who is not is reckoned with all of it. */
function dosesFor(sick: Case): number {
  const { campaign, illness, first, mornings } = sick;
  if (diseaseOf(campaign, illness).medicineBonus <= 0) return 0;
  if (!first.dosed) return campaign.supplies.medicine;
  return mornings.filter(({ dosed }) => dosed).length + morningOf(sick, Infinity).medicine;
}

/** Asks the real save what it would be on that night, so that every modifier and house rule counts. */
function chancesUnder(sick: Case, care: Care): (night: number, exhaustion: number) => number {
  const { campaign, patient, illness } = sick;
  const doses = care.medicine ? dosesFor(sick) : 0;
  const known = new Map<string, number>();
  return (night, exhaustion) => {
    const { at, save, state } = morningOf(sick, night);
    if (night === 0 && save.failed) return 0;
    const bedRest = night === 0 && isFirstNightSettled(sick) ? save.bedRest : care.bedRest;
    const dosed = night < doses || (night === 0 && illness.dosed);
    const key = [at, exhaustion, bedRest, dosed].join();
    let chance = known.get(key);
    if (chance === undefined) {
      const levels = Array.from({ length: exhaustion }, () => levelOf('ordinary'));
      const then = {
        ...campaign,
        party: [{ ...patient, ...state, exhaustion: levels, illnesses: [{ ...illness, dosed }] }],
      };
      known.set(key, (chance = chanceOf(then, prepareSave(then, { ...save, bedRest }))));
    }
    return chance;
  };
}

function medicineCaveat(sick: Case): string {
  const { campaign, illness, first } = sick;
  const [doses, carried] = [dosesFor(sick), campaign.supplies.medicine];
  if (diseaseOf(campaign, illness).medicineBonus <= 0) return 'Medicine does nothing for this disease.';
  if (carried === 0) return `${campaign.groupName} has no medicine left.`;
  if (doses < carried) return `Medicine is this patient’s share: ${counted(doses, 'dose')}, one a night.`;
  const isShared = campaign.party.some(
    ({ death, illnesses }) => death === null && illnesses.some((other) => other !== illness),
  );
  return `Medicine is a dose a night while the ${counted(carried, 'dose lasts', 'doses last')}${isShared && !first.dosed ? ', with none spent on another case' : ''}.`;
}

function caveatsOf(sick: Case): string[] {
  const { campaign, patient, illness, first } = sick;
  const held = otherLevels(sick, Infinity);
  const leftOut = [
    'further hunger, thirst, heat or cold',
    patient.illnesses.length > 1 && 'saves against other diseases',
    patient.enduranceLost.cold > 0 && 'warming up',
    patient.willpower > 0 && 'Willpower rerolls',
  ];
  return [
    !hasShown(illness) && 'Nights count from when it shows.',
    patient.exertion.isUp &&
      first.at === nextDawn(campaign) &&
      'Today’s travel or fighting rules out bed rest tonight.',
    medicineCaveat(sick),
    held > 0 &&
      `${counted(held, 'level')} of exhaustion from another cause ${held === 1 ? 'stays' : 'stay'} throughout.`,
    `Left out: ${leftOut.filter(Boolean).join('; ')}.`,
  ].filter((caveat) => caveat !== false);
}

/** Bed rest is being given if the first save has it, or would have but for a march that is over. */
function careGiven(sick: Case): Care {
  const { first } = sick;
  return {
    bedRest: first.save.bedRest || (isFirstNightSettled(sick) && morningOf(sick, 1).save.bedRest),
    medicine: first.dosed,
  };
}

/**
 * The exact odds of one of a patient's diseases from where they stand, under each kind of care.
 * Null if no save is coming, as when thirst will kill them first.
 */
export function prognosisOf(campaign: Campaign, patient: Character, illness: Illness): Prognosis | null {
  const mornings = [...morningsOf(campaign, patient, illness)];
  const [first] = mornings;
  if (!first) return null;
  const sick = { campaign, patient, illness, first, mornings };
  const start = {
    levels: patient.exhaustion.filter(({ diseaseId }) => diseaseId === illness.diseaseId).length,
    successes: illness.successes,
    othersOn: (night: number) => otherLevels(sick, night),
  };
  return {
    courses: CARES.map((care) => ({
      ...care,
      ...oddsOfCourse(start, campaign.rules.successesInARow, chancesUnder(sick, care)),
    })),
    given: careGiven(sick),
    caveats: caveatsOf(sick),
  };
}
