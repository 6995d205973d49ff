import { DAY, formatSpan, mustFind, removeWhere } from '../../core';
import type { Campaign, Character, Disease, Illness } from '../../model';
import { addExhaustion, hasShown, isIll, levelOf, removeExhaustion } from '../ailments';
import { noteEvent, type Play, rollAmount } from '../engine';
import { isTraveller, markTrail } from '../party';

export const SUCCESSES_TO_CURE = 2;

export function diseaseOf(campaign: Campaign, { diseaseId }: { diseaseId: string }): Disease {
  return mustFind(campaign.library.diseases, diseaseId, 'disease');
}

export function illnessOf(character: Character, diseaseId: string): Illness | undefined {
  return character.illnesses.find((illness) => illness.diseaseId === diseaseId);
}

/** What having survived the disease gives the character. */
export function immunityTo(character: Character, disease: Disease): Disease['immunity'] {
  return character.survived.includes(disease.id) ? disease.immunity : 'none';
}

/** Why the character cannot catch the disease now, if they cannot. */
export function barToCatching(character: Character, disease: Disease): string | null {
  if (illnessOf(character, disease.id)) return 'already has';
  return immunityTo(character, disease) === 'full' ? 'is immune to' : null;
}

function fallIll(play: Play, patient: Character, disease: Disease): void {
  play.journal?.add('ailment', `${patient.name} falls ill with ${disease.name}`, { about: [patient] });
  markTrail(play, 'illness', patient.name);
  noteEvent(play);
}

export function catchDisease(play: Play, patient: Character, disease: Disease, typedDays?: number): void {
  const roll = disease.incubation === '' ? undefined : rollAmount(play, disease.incubation, typedDays);
  const onsetAt = roll && roll.total > 0 ? play.campaign.clock + roll.total * DAY : null;
  patient.illnesses.push({ diseaseId: disease.id, onsetAt, successes: 0, dosed: false });
  if (onsetAt === null) return fallIll(play, patient, disease);
  play.journal?.add('ailment', `${patient.name} is incubating ${disease.name}`, {
    aside: `shows in ${formatSpan(onsetAt - play.campaign.clock)}`,
    about: [patient],
    roll,
    secret: true,
  });
}

export function exposeToDisease(play: Play, character: Character, disease: Disease, withSave: boolean): void {
  const bar = barToCatching(character, disease);
  if (bar) {
    play.journal?.add('ailment', `${character.name} ${bar} ${disease.name}`, {
      about: [character],
      secret: true,
    });
  } else if (withSave) callForResistance(play.campaign, character, disease.id);
  else catchDisease(play, character, disease);
}

function callForResistance(campaign: Campaign, { id }: Character, diseaseId: string): void {
  campaign.dueRolls.push({ kind: 'save', against: 'infection', who: id, diseaseId, failed: null });
}

export function onsetDueAt(character: Character): number {
  let soonest = Infinity;
  for (const { onsetAt } of character.illnesses) soonest = Math.min(soonest, onsetAt ?? Infinity);
  return soonest;
}

export function onsetsFallDue(play: Play, patient: Character): void {
  for (const illness of patient.illnesses) {
    if (illness.onsetAt === null || illness.onsetAt > play.campaign.clock) continue;
    illness.onsetAt = null;
    fallIll(play, patient, diseaseOf(play.campaign, illness));
  }
}

export function giveMedicine({ campaign, journal }: Play, patient: Character, illness: Illness): void {
  campaign.supplies.medicine--;
  illness.dosed = true;
  journal?.add('supplies', `${patient.name} takes a dose of medicine`, {
    aside: `${campaign.supplies.medicine} left`,
    about: [patient],
    quiet: true,
    secret: !hasShown(illness),
  });
}

function needsDose(campaign: Campaign, patient: Character, illness: Illness): boolean {
  return (
    campaign.protocols.giveMedicine &&
    campaign.supplies.medicine > 0 &&
    !illness.dosed &&
    !patient.staysBehind &&
    diseaseOf(campaign, illness).medicineBonus > 0
  );
}

/** After a long rest: every patient's saves, then one save for each companion of a contagious one. */
export function callForDiseaseSaves(play: Play): void {
  const { campaign } = play;
  if (!campaign.rules.hazards.disease || !campaign.party.some(isIll)) return;
  // The worst off come first, so that they get the last of the medicine.
  const patients = campaign.party.filter(isIll).sort((a, b) => b.exhaustion.length - a.exhaustion.length);
  const contagious: Disease[] = [];
  for (const patient of patients) {
    for (const illness of patient.illnesses.filter(hasShown)) {
      if (needsDose(campaign, patient, illness)) giveMedicine(play, patient, illness);
      const disease = diseaseOf(campaign, illness);
      const [who, bedRest] = [patient.id, !patient.travelled];
      campaign.dueRolls.push({
        kind: 'save',
        against: 'disease',
        who,
        diseaseId: disease.id,
        bedRest,
        failed: null,
      });
      if (disease.contagious && isTraveller(patient) && !contagious.includes(disease))
        contagious.push(disease);
    }
  }
  for (const disease of contagious) {
    for (const companion of campaign.party) {
      if (isTraveller(companion) && !barToCatching(companion, disease)) {
        callForResistance(campaign, companion, disease.id);
      }
    }
  }
}

/** The levels that it leaves are ordinary ones. */
export function endIllness(patient: Character, diseaseId: string): void {
  removeWhere(patient.illnesses, (illness) => illness.diseaseId === diseaseId);
  patient.exhaustion = patient.exhaustion.map((level) =>
    level.diseaseId === diseaseId ? levelOf('ordinary') : level,
  );
}

export function cure(play: Play, patient: Character, { diseaseId }: Illness): void {
  endIllness(patient, diseaseId);
  if (!patient.survived.includes(diseaseId)) patient.survived.push(diseaseId);
  noteEvent(play);
}

export function saveAgainstDisease(play: Play, patient: Character, illness: Illness, passed: boolean): void {
  const { diseaseId } = illness;
  illness.dosed = false;
  if (!passed) {
    if (play.campaign.rules.successesInARow) illness.successes = 0;
    return addExhaustion(play, patient, levelOf('disease', diseaseId));
  }
  removeExhaustion(play, patient, (level) => level.diseaseId === diseaseId);
  // A success counts toward the cure even with no level left to remove.
  play.journal?.consequence(`Success ${illness.successes + 1} of ${SUCCESSES_TO_CURE}`);
  if (++illness.successes < SUCCESSES_TO_CURE) return;
  const threat = diseaseOf(play.campaign, illness).name;
  play.journal?.add('cure', { who: patient, disease: threat });
  cure(play, patient, illness);
}
