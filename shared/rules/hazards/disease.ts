import { counted, DAY, removeWhere } from '../../core';
import { type Campaign, type Character, type Disease, type DueRoll, type Illness, whole } from '../../model';
import type { BarToCatching } from '../../wording';
import { addExhaustion, hasShown, isIll, levelOf, removeExhaustion } from '../ailments';
import { fromLibrary, groupsBeside, type Play, rollAmount, somethingHappens } from '../engine';
import { isTraveller, markTrail } from '../party';
import { nextDawn } from '../time';
import { type HazardFigure, figureIn } from './figures';
import type { Ailment, DueAgainst, SaveRule, Timer, Trouble } from './hazard';

export const SUCCESSES_TO_CURE = 2;
const RESPITE: HazardFigure = {
  id: 'respite',
  label: 'Immune after a cure for',
  usual: 30,
  unit: 'days',
  schema: whole(1, 3650),
};

export function diseaseOf(campaign: Campaign, { diseaseId }: { diseaseId: string }): Disease {
  return fromLibrary(campaign, 'diseases', diseaseId);
}

export function illnessOf(character: Character, diseaseId: string): Illness | undefined {
  return character.illnesses.find((illness) => illness.diseaseId === diseaseId);
}

/** What having survived the disease gives the character. */
function immunityTo(character: Character, disease: Disease): Disease['immunity'] {
  return character.survived.includes(disease.id) ? disease.immunity : 'none';
}

/** Why the character cannot catch the disease now, if they cannot. */
export function barToCatching(
  { clock, rules }: Campaign,
  character: Character,
  disease: Disease,
  onPurpose = false,
): BarToCatching | null {
  if (illnessOf(character, disease.id)) return 'ill';
  if (immunityTo(character, disease) === 'full') return 'immune';
  const curedAt = character.curedAt[disease.id] ?? -Infinity;
  return !onPurpose && clock < curedAt + figureIn(rules, RESPITE) * DAY ? 'justCured' : null;
}

/** The travellers who could catch it on purpose, and would then be immune or have advantage. */
export function wouldGainByCatching(campaign: Campaign, disease: Disease): Character[] {
  return campaign.party.filter(
    (one) =>
      disease.immunity !== 'none' &&
      isTraveller(one) &&
      !one.survived.includes(disease.id) &&
      !illnessOf(one, disease.id),
  );
}

function fallIll(play: Play, patient: Character, disease: Disease): void {
  play.journal?.add('fallsIll', { who: patient, disease: disease.name });
  markTrail(play, 'illness', patient);
  somethingHappens(play);
}

function catchDisease(play: Play, patient: Character, disease: Disease, typedDays?: number): void {
  const roll = disease.incubation === '' ? undefined : rollAmount(play, disease.incubation, typedDays);
  const onsetAt = roll && roll.total > 0 ? play.campaign.clock + roll.total * DAY : null;
  patient.illnesses.push({ diseaseId: disease.id, onsetAt, successes: 0, dosed: false });
  if (onsetAt === null) return fallIll(play, patient, disease);
  play.journal?.add('incubating', {
    who: patient,
    disease: disease.name,
    showsIn: onsetAt - play.campaign.clock,
    roll,
  });
}

/** `days` is a real roll of the incubation, for one who catches it without a save. */
export function exposeToDisease(
  play: Play,
  character: Character,
  disease: Disease,
  way: 'save' | 'outright' | 'onPurpose' = disease.resistible ? 'save' : 'outright',
  days?: number,
): void {
  const bar = barToCatching(play.campaign, character, disease, way === 'onPurpose');
  if (bar) play.journal?.add('cannotCatch', { who: character, disease: disease.name, bar });
  else if (way === 'save') callForResistance(play.campaign, character, disease.id);
  else catchDisease(play, character, disease, days);
}

function callForResistance(campaign: Campaign, { id }: Character, diseaseId: string): void {
  campaign.dueRolls.push({ kind: 'save', against: 'infection', who: id, diseaseId, failed: null });
}

const INCUBATION: Timer = {
  runsAmong: (living) => living.some(({ illnesses }) => !illnesses.every(hasShown)),
  dueIn({ rules, clock }, { illnesses }) {
    let soonest = Infinity;
    for (const { onsetAt } of illnesses) soonest = Math.min(soonest, onsetAt ?? Infinity);
    return rules.hazards.disease ? soonest - clock : Infinity;
  },
  pass(play, patient) {
    const { rules, clock } = play.campaign;
    for (const illness of patient.illnesses) {
      if (illness.onsetAt === null || illness.onsetAt > clock || !rules.hazards.disease) continue;
      illness.onsetAt = null;
      fallIll(play, patient, diseaseOf(play.campaign, illness));
    }
  },
};

export function giveMedicine({ campaign, journal }: Play, patient: Character, illness: Illness): void {
  campaign.supplies.medicine--;
  illness.dosed = true;
  journal?.add('dose', { who: patient, left: campaign.supplies.medicine, secret: !hasShown(illness) });
}

function needsDose(campaign: Campaign, patient: Character, illness: Illness): boolean {
  return (
    (campaign.protocols.giveMedicine || illness.isNursed === true) &&
    campaign.supplies.medicine > 0 &&
    !illness.dosed &&
    diseaseOf(campaign, illness).medicineBonus > 0
  );
}

/** After a long rest: every patient's saves, then one save for each companion of a contagious one. */
function callForSaves(play: Play): void {
  const { campaign } = play;
  if (!campaign.rules.hazards.disease || !campaign.party.some(isIll)) return;
  // The worst off come first, so that they get the last of the medicine.
  const patients = campaign.party.filter(isIll).sort((a, b) => b.exhaustion.length - a.exhaustion.length);
  const contagious: Disease[] = [];
  for (const patient of patients) {
    for (const illness of patient.illnesses.filter(hasShown)) {
      if (needsDose(campaign, patient, illness)) giveMedicine(play, patient, illness);
      const disease = diseaseOf(campaign, illness);
      const [who, bedRest] = [patient.id, !patient.exertion.isUp];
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
    spreadAmong(campaign, disease);
    if (campaign.beside.length > 0)
      for (const other of groupsBeside(play)) spreadAmong(other.campaign, disease);
  }
}

/** Each saves once, however many of the groups in the place have the disease. */
function spreadAmong(campaign: Campaign, disease: Disease): void {
  const isCalledFor = (due: DueRoll): boolean =>
    'diseaseId' in due && due.against === 'infection' && due.diseaseId === disease.id;
  if (campaign.beside.length > 0 && campaign.dueRolls.some(isCalledFor)) return;
  for (const companion of campaign.party)
    if (isTraveller(companion) && !barToCatching(campaign, companion, disease))
      callForResistance(campaign, companion, disease.id);
}

/** The levels that it leaves are ordinary ones. */
export function endIllness(patient: Character, diseaseId: string): void {
  removeWhere(patient.illnesses, (illness) => illness.diseaseId === diseaseId);
  for (const [at, level] of patient.exhaustion.entries())
    if (level.diseaseId === diseaseId) patient.exhaustion[at] = levelOf('ordinary');
}

export function cure(play: Play, patient: Character, { diseaseId }: Illness): void {
  endIllness(patient, diseaseId);
  if (!patient.survived.includes(diseaseId)) patient.survived.push(diseaseId);
  patient.curedAt[diseaseId] = play.campaign.clock;
  somethingHappens(play);
}

/** Any save uses up the dose that was taken for it. */
function spendDose(patient: Character, diseaseId: string): Illness | undefined {
  const illness = illnessOf(patient, diseaseId);
  if (illness) illness.dosed = false;
  return illness;
}

function passSave(play: Play, patient: Character, { diseaseId }: { diseaseId: string }): void {
  const illness = spendDose(patient, diseaseId);
  if (!illness) return;
  removeExhaustion(play, patient, (level) => level.diseaseId === diseaseId);
  // A success counts toward the cure even with no level left to remove.
  play.journal?.consequence({ type: 'success', count: illness.successes + 1, of: SUCCESSES_TO_CURE });
  if (++illness.successes < SUCCESSES_TO_CURE) return;
  play.journal?.add('cure', { who: patient, disease: diseaseOf(play.campaign, illness).name });
  cure(play, patient, illness);
}

function advantagesOf(patient: Character, disease: Disease): string[] {
  return immunityTo(patient, disease) === 'advantage' ? ['survived it before'] : [];
}

const TO_RECOVER: SaveRule<DueAgainst<'disease'>, Character> = {
  words: (campaign, due) => diseaseOf(campaign, due).name,
  dc: (campaign, due) => diseaseOf(campaign, due).dc,
  cost: () => 'level',
  stakes: (_, patient, { diseaseId }) =>
    illnessOf(patient, diseaseId)?.successes === SUCCESSES_TO_CURE - 1 ? 'A success cures.' : '',
  help(campaign, patient, due) {
    const disease = diseaseOf(campaign, due);
    const advantages = advantagesOf(patient, disease);
    if (due.bedRest) advantages.push('bed rest');
    const isDosed = illnessOf(patient, disease.id)?.dosed;
    return { advantages, modifiers: isDosed ? [{ name: 'Medicine', value: disease.medicineBonus }] : [] };
  },
  stands: (_, patient, { diseaseId }) => illnessOf(patient, diseaseId) !== undefined,
  fail(play, patient, { diseaseId }) {
    const illness = spendDose(patient, diseaseId);
    if (!illness) return;
    if (play.campaign.rules.successesInARow) illness.successes = 0;
    addExhaustion(play, patient, levelOf('disease', diseaseId));
  },
  pass: passSave,
  skip: (_, patient, { diseaseId }) => spendDose(patient, diseaseId),
};

const TO_RESIST: SaveRule<DueAgainst<'infection'>, Character> = {
  words: (campaign, due) => `catching ${diseaseOf(campaign, due).name}`,
  dc: (campaign, due) => diseaseOf(campaign, due).dc,
  cost: () => null,
  stakes: (campaign, _, due) => `A failure catches ${diseaseOf(campaign, due).name}.`,
  amount: (campaign, due) => ({ name: 'days until it shows', dice: diseaseOf(campaign, due).incubation }),
  help: (campaign, character, due) => ({
    advantages: advantagesOf(character, diseaseOf(campaign, due)),
    modifiers: [],
  }),
  // The players must not learn of an infection that has yet to show.
  isSecret: (campaign, due) => due.isSecret === true || diseaseOf(campaign, due).incubation !== '',
  stands: (campaign, character, due) => barToCatching(campaign, character, diseaseOf(campaign, due)) === null,
  fail: (play, character, due, days) => catchDisease(play, character, diseaseOf(play.campaign, due), days),
};

function troubleOf(campaign: Campaign, illness: Illness): Trouble {
  const { name, dc } = diseaseOf(campaign, illness);
  const { onsetAt, successes, dosed } = illness;
  const next =
    onsetAt === null
      ? { what: `Save, DC ${dc}`, at: nextDawn(campaign) }
      : { what: 'It shows itself', at: onsetAt };
  const toGo = SUCCESSES_TO_CURE - successes;
  const inARow = campaign.rules.successesInARow ? (toGo > 1 ? ' in a row' : ', at the very next save') : '';
  return {
    name,
    illness,
    state:
      onsetAt === null
        ? `${successes} of ${SUCCESSES_TO_CURE} successes${dosed ? ', dosed' : ''}`
        : 'Incubating, unknown to the players',
    next: campaign.rules.hazards.disease ? next : null,
    cure: `${successes > 0 ? `${toGo} more` : toGo} ${toGo === 1 ? 'success' : 'successes'}${inARow}.`,
  };
}

export const DISEASE: Ailment = {
  name: 'Disease',
  figures: [RESPITE],
  houseRule: {
    label: 'Two successes cure',
    no: 'In total',
    yes: 'In a row',
    isOn: (rules) => rules.successesInARow,
    set: (_, successesInARow) => ({ successesInARow }),
  },
  timer: INCUBATION,
  saves: { disease: TO_RECOVER, infection: TO_RESIST },
  holds: () => true,
  restHelps: (_, character) => isIll(character),
  afterLongRest: callForSaves,
  troubles: (campaign, { illnesses }) => illnesses.map((illness) => troubleOf(campaign, illness)),
  badges: (campaign, { illnesses }) =>
    illnesses.map((illness) => {
      const { name } = diseaseOf(campaign, illness);
      return hasShown(illness) ? { label: name, seen: name } : { label: `${name}, incubating`, seen: null };
    }),
  text: (rules) => [
    [
      'printed',
      'It comes by exposure, from an encounter, or by choice. Some diseases allow a Fortitude save to resist.',
    ],
    [
      'printed',
      'The patient saves after each long rest. Failing adds a level that rest cannot lift; passing takes one away. The second success is a cure.',
    ],
    [
      'printed',
      'Full bed rest gives advantage, and medicine a bonus. A survivor is immune, or has advantage if it can be caught again.',
    ],
    [
      'default',
      'A success lifts only that disease’s levels, and counts when there are none. The save to resist catching it does not count toward the cure. Levels that remain once it is cured are ordinary exhaustion.',
    ],
    [
      'default',
      'Each disease has its own save, and each save takes its own dose. The save falls even after a night that was no long rest.',
    ],
    [
      'default',
      `For ${counted(figureIn(rules, RESPITE), 'day')} after a cure, that disease can be caught again only on purpose.`,
    ],
    [
      'default',
      'A party that catches one on purpose under good care gives its patients bed rest and medicine, and does not march until all are cured.',
    ],
    [
      'default',
      'An incubating disease is secret, calls for no saves and infects nobody. Once a contagious one shows, companions save each morning.',
    ],
    ['switch', `The two successes count ${rules.successesInARow ? 'in a row' : 'in total'}.`],
  ],
};
