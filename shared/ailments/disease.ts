import { rollAmount } from '../engine/amount';
import { mustFind, removeWhere } from '../engine/lookup';
import { noteEvent, type Turn } from '../engine/turn';
import type { Campaign, Character, Disease, Illness } from '../model';
import { isTraveller } from '../party/members';
import { DAY, formatSpan } from '../time/units';
import { markTrail } from '../travel/trail';
import { addExhaustion, levelOf, removeExhaustion } from './exhaustion';

export const SUCCESSES_TO_CURE = 2;

export function diseaseOf(campaign: Campaign, { diseaseId }: { diseaseId: string }): Disease {
  return mustFind(campaign.library.diseases, diseaseId, 'disease');
}

export function illnessOf(character: Character, diseaseId: string): Illness | undefined {
  return character.illnesses.find((illness) => illness.diseaseId === diseaseId);
}

export function hasShown(illness: Illness): boolean {
  return illness.onsetAt === null;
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

function fallIll(turn: Turn, patient: Character, disease: Disease): void {
  turn.journal?.add('ailment', `${patient.name} falls ill with ${disease.name}`, { about: [patient] });
  markTrail(turn, 'illness', patient.name);
  noteEvent(turn);
}

export function catchDisease(turn: Turn, patient: Character, disease: Disease, typedDays?: number): void {
  const roll = disease.incubation === '' ? undefined : rollAmount(turn, disease.incubation, typedDays);
  const onsetAt = roll && roll.total > 0 ? turn.campaign.clock + roll.total * DAY : null;
  patient.illnesses.push({ diseaseId: disease.id, onsetAt, successes: 0, dosed: false });
  if (onsetAt === null) return fallIll(turn, patient, disease);
  turn.journal?.add('ailment', `${patient.name} is incubating ${disease.name}`, {
    aside: `shows in ${formatSpan(onsetAt - turn.campaign.clock)}`,
    about: [patient],
    roll,
    secret: true,
  });
}

export function exposeToDisease(turn: Turn, character: Character, disease: Disease, withSave: boolean): void {
  const bar = barToCatching(character, disease);
  if (bar) {
    turn.journal?.add('ailment', `${character.name} ${bar} ${disease.name}`, {
      about: [character],
      secret: true,
    });
  } else if (withSave) callForResistance(turn.campaign, character, disease.id);
  else catchDisease(turn, character, disease);
}

function callForResistance(campaign: Campaign, { id }: Character, diseaseId: string): void {
  campaign.dueRolls.push({ kind: 'save', against: 'infection', who: id, diseaseId, failed: null });
}

export function onsetDueAt(character: Character): number {
  let soonest = Infinity;
  for (const { onsetAt } of character.illnesses) soonest = Math.min(soonest, onsetAt ?? Infinity);
  return soonest;
}

export function onsetsFallDue(turn: Turn, patient: Character): void {
  for (const illness of patient.illnesses) {
    if (illness.onsetAt === null || illness.onsetAt > turn.campaign.clock) continue;
    illness.onsetAt = null;
    fallIll(turn, patient, diseaseOf(turn.campaign, illness));
  }
}

export function giveMedicine({ campaign, journal }: Turn, patient: Character, illness: Illness): void {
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

function isIll(character: Character): boolean {
  return character.death === null && character.illnesses.some(hasShown);
}

/** After a long rest: every patient's saves, then one save for each companion of a contagious one. */
export function callForDiseaseSaves(turn: Turn): void {
  const { campaign } = turn;
  if (!campaign.rules.hazards.disease || !campaign.party.some(isIll)) return;
  // The worst off come first, so that they get the last of the medicine.
  const patients = campaign.party.filter(isIll).sort((a, b) => b.exhaustion.length - a.exhaustion.length);
  const contagious: Disease[] = [];
  for (const patient of patients) {
    for (const illness of patient.illnesses.filter(hasShown)) {
      if (needsDose(campaign, patient, illness)) giveMedicine(turn, patient, illness);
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

export function cure(turn: Turn, patient: Character, { diseaseId }: Illness): void {
  endIllness(patient, diseaseId);
  if (!patient.survived.includes(diseaseId)) patient.survived.push(diseaseId);
  noteEvent(turn);
}

export function saveAgainstDisease(turn: Turn, patient: Character, illness: Illness, passed: boolean): void {
  const { diseaseId } = illness;
  illness.dosed = false;
  if (!passed) {
    if (turn.campaign.rules.successesInARow) illness.successes = 0;
    return addExhaustion(turn, patient, levelOf('disease', diseaseId));
  }
  removeExhaustion(turn, patient, (level) => level.diseaseId === diseaseId);
  // A success counts toward the cure even with no level left to remove.
  turn.journal?.consequence(`Success ${illness.successes + 1} of ${SUCCESSES_TO_CURE}`);
  if (++illness.successes < SUCCESSES_TO_CURE) return;
  const threat = diseaseOf(turn.campaign, illness).name;
  turn.journal?.add('ailment', `${patient.name} is cured of ${threat}`, {
    event: { type: 'cure', name: patient.name, threat },
    about: [patient],
  });
  cure(turn, patient, illness);
}

/** A halt cures no hunger, thirst or heat, nor cold without a fire: waiting for those would never end. */
function gainsByRest({ rules, protocols }: Campaign, character: Character): boolean {
  if (rules.hazards.disease && isIll(character)) return true;
  return character.exhaustion.some(
    ({ cause }) => cause === 'ordinary' || !rules.hazards[cause] || (cause === 'cold' && protocols.lightFire),
  );
}

/** The traveller for whom the bed-rest protocol halts the party, if any. */
export function patientToNurse(campaign: Campaign): Character | undefined {
  const { bedRestAt } = campaign.protocols;
  if (bedRestAt === null) return undefined;
  for (const character of campaign.party) {
    if (
      character.exhaustion.length >= bedRestAt &&
      isTraveller(character) &&
      gainsByRest(campaign, character)
    )
      return character;
  }
  return undefined;
}
