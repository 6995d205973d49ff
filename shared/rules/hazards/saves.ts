import { mustFind } from '../../core';
import { knownDice } from '../../core/dice';
import {
  type Being,
  type Campaign,
  type Character,
  type DueSave,
  LETHAL_EXHAUSTION,
  type Subject,
} from '../../model';
import { addExhaustion, levelOf, LOSS_DICE } from '../ailments';
import { type PreparedTest, prepareTest } from '../checks';
import type { Play } from '../engine';
import { beingOf, isCharacter, livingCharacter } from '../party';
import { currentEndurance } from '../rulesets';
import { failAgainstCold, warmUp } from './cold';
import { barToCatching, catchDisease, diseaseOf, illnessOf, immunityTo, saveAgainstDisease } from './disease';
import { failAgainstPoison } from './poison';

const FORTITUDE: Subject = { kind: 'save', id: 'fortitude' };

/** What the save is against. A save to warm up is against nothing. */
export function threatOf(campaign: Campaign, save: DueSave): string | null {
  switch (save.against) {
    case 'disease':
      return diseaseOf(campaign, save).name;
    case 'infection':
      return `catching ${diseaseOf(campaign, save).name}`;
    case 'poison':
      return mustFind(campaign.library.poisons, save.poisonId, 'poison').name;
    case 'heat':
      return 'the heat';
    case 'cold':
      return 'the cold';
    case 'freezing':
      return 'freezing water';
    case 'warming':
      return null;
  }
}

/** As in "Fortitude against the cold". */
export function describeSave(campaign: Campaign, save: DueSave): string {
  const threat = threatOf(campaign, save);
  return threat === null ? 'to warm up' : `against ${threat}`;
}

/** The players must not learn of an infection that has yet to show. */
export function isSecretSave(campaign: Campaign, save: DueSave): boolean {
  return save.against === 'infection' && diseaseOf(campaign, save).incubation !== '';
}

function dcOf(campaign: Campaign, save: DueSave): number {
  switch (save.against) {
    case 'disease':
    case 'infection':
      return diseaseOf(campaign, save).dc;
    case 'poison':
      return mustFind(campaign.library.poisons, save.poisonId, 'poison').dc;
    case 'heat':
      return campaign.rules.heat.dc;
    case 'freezing':
      return campaign.rules.cold.waterDc;
    case 'cold':
    case 'warming':
      return campaign.rules.cold.dc;
  }
}

export const MEDICINE = 'Medicine';

export function prepareSave(campaign: Campaign, save: DueSave): PreparedTest {
  const test = { who: save.who, subject: FORTITUDE, dc: dcOf(campaign, save) };
  if (save.against !== 'disease' && save.against !== 'infection') return prepareTest(campaign, test);
  const patient = livingCharacter(campaign, save.who);
  const disease = diseaseOf(campaign, save);
  const advantages = immunityTo(patient, disease) === 'advantage' ? ['survived it before'] : [];
  if (save.against === 'infection') return prepareTest(campaign, test, { advantages });
  if (save.bedRest) advantages.push('bed rest');
  const modifiers = illnessOf(patient, disease.id)?.dosed
    ? [{ name: MEDICINE, value: disease.medicineBonus }]
    : [];
  return prepareTest(campaign, test, { advantages, modifiers });
}

const HAZARD_OF = {
  disease: 'disease',
  infection: 'disease',
  heat: 'heat',
  cold: 'cold',
  freezing: 'cold',
} as const;

/** Whether the reason for a save still stands; the GM may have cured it or switched it off while it waited. */
export function stillThreatens(campaign: Campaign, being: Being, save: DueSave): boolean {
  if (save.against === 'poison') return true;
  if (!isCharacter(being)) return false;
  if (save.against !== 'warming' && !campaign.rules.hazards[HAZARD_OF[save.against]]) return false;
  if (save.against === 'disease') return illnessOf(being, save.diseaseId) !== undefined;
  return save.against !== 'infection' || barToCatching(being, diseaseOf(campaign, save)) === null;
}

/** What failing the save costs. */
export function stakeOf(character: Character, save: DueSave): 'level' | 'endurance' | null {
  if (save.against === 'disease' || save.against === 'heat') return 'level';
  if (save.against !== 'cold' && save.against !== 'freezing') return null;
  return character.cold.chilled ? 'endurance' : 'level';
}

export function lossCouldKill(character: Character, cause: keyof typeof LOSS_DICE): boolean {
  return currentEndurance(character) <= knownDice(LOSS_DICE[cause]).max;
}

export function failureCouldKill(being: Being, save: DueSave): boolean {
  if (!isCharacter(being)) return false;
  const stake = stakeOf(being, save);
  if (stake === 'endurance') return lossCouldKill(being, 'cold');
  return stake === 'level' && being.exhaustion.length + 1 >= LETHAL_EXHAUSTION;
}

/** `typedAmount` is the real roll of the extra damage or days of incubation that a failure brings. */
export function resolveSave(play: Play, save: DueSave, passed: boolean, typedAmount?: number): void {
  const { campaign } = play;
  if (save.against === 'poison') {
    const poison = mustFind(campaign.library.poisons, save.poisonId, 'poison');
    return passed ? undefined : failAgainstPoison(play, beingOf(campaign, save.who), poison, typedAmount);
  }
  const character = livingCharacter(campaign, save.who);
  if (save.against === 'disease') {
    const illness = illnessOf(character, save.diseaseId);
    if (illness) saveAgainstDisease(play, character, illness, passed);
  } else if (save.against === 'warming') {
    if (passed) warmUp(play, character);
  } else if (passed) return;
  else if (save.against === 'infection')
    catchDisease(play, character, diseaseOf(campaign, save), typedAmount);
  else if (save.against === 'heat') addExhaustion(play, character, levelOf('heat'));
  else failAgainstCold(play, character);
}
