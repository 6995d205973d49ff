import { z } from 'zod';
import { mustFind, refuse } from '../../core';
import {
  type Campaign,
  type Character,
  count,
  id,
  type Illness,
  levelSchema,
  LOSS_CAUSES,
  name,
  WETNESS,
  whole,
} from '../../model';
import {
  addExhaustion,
  afflict,
  causeName,
  CHARMED,
  charmerNamed,
  die,
  endAffliction,
  hasShown,
  loseEndurance,
  regainEndurance,
  removeExhaustion,
  spare,
} from '../../rules/ailments';
import { fromLibrary } from '../../rules/engine';
import {
  cure,
  diseaseOf,
  exposeToDisease,
  exposeToPoison,
  giveMedicine,
  illnessOf,
  setWetness,
  treatPoison,
} from '../../rules/hazards';
import { beingOf, livingBeing, livingCharacter } from '../../rules/party';
import { command, several } from '../command';
import { partyCommands } from './party';

const illnessOfOne = { who: id, diseaseId: id };

const HABIT_LABELS = {
  rollsOwnDice: 'Change who rolls',
  absent: 'Change who is absent',
};

function caseOf(campaign: Campaign, input: { who: string; diseaseId: string }): [Character, Illness] {
  const patient = livingCharacter(campaign, input.who);
  return [
    patient,
    illnessOf(patient, input.diseaseId) ?? refuse(`${patient.name} does not have it.`, 'missing'),
  ];
}

export const ailmentCommands = {
  /** `save: false` is catching it outright. `days` is a real roll of the incubation. */
  exposeToDisease: command(
    {
      who: several,
      diseaseId: id,
      save: z.boolean().optional(),
      onPurpose: z.boolean().default(false),
      days: z.int().optional(),
    },
    (input, campaign) => `Expose to ${diseaseOf(campaign, input).name}`,
    (play, input) => {
      const { campaign } = play;
      if (!campaign.rules.hazards.disease) refuse('Disease is switched off on the Rules screen.');
      const disease = diseaseOf(campaign, input);
      const way = input.onPurpose ? 'onPurpose' : (input.save ?? disease.resistible) ? 'save' : 'outright';
      for (const who of input.who) {
        const character = livingCharacter(campaign, who);
        if (input.onPurpose) {
          play.journal?.add('courts', { who: character, disease: disease.name });
        }
        exposeToDisease(play, character, disease, way, input.days);
      }
    },
  ),

  giveMedicine: command(illnessOfOne, 'Give medicine', (play, input) => {
    const [patient, illness] = caseOf(play.campaign, input);
    if (illness.dosed) refuse(`${patient.name} has had the dose for the next save.`);
    if (play.campaign.supplies.medicine === 0) refuse(`${play.campaign.groupName} has no medicine.`);
    giveMedicine(play, patient, illness);
  }),

  cureDisease: command(illnessOfOne, 'Cure a disease', (play, input) => {
    const [patient, illness] = caseOf(play.campaign, input);
    play.journal?.add('cureRuled', {
      who: patient,
      disease: diseaseOf(play.campaign, input).name,
      secret: !hasShown(illness),
    });
    cure(play, patient, illness);
  }),

  setSuccesses: command({ ...illnessOfOne, successes: whole(0, 1) }, 'Change successes', (play, input) => {
    const [patient, illness] = caseOf(play.campaign, input);
    illness.successes = input.successes;
    const disease = diseaseOf(play.campaign, input).name;
    play.journal?.add('successesRuled', {
      who: patient,
      disease,
      successes: input.successes,
      secret: !hasShown(illness),
    });
  }),

  setSurvived: command({ ...illnessOfOne, survived: z.boolean() }, 'Change immunity', (play, input) => {
    const character = livingCharacter(play.campaign, input.who);
    const disease = diseaseOf(play.campaign, input);
    character.survived = character.survived.filter((other) => other !== disease.id);
    if (input.survived) character.survived.push(disease.id);
    else delete character.curedAt[disease.id];
    play.journal?.add('survivalRuled', { who: character, disease: disease.name, survived: input.survived });
  }),

  /** Of the living, those in `who` have the habit and the others do not. */
  setHabit: command(
    { habit: z.enum(['rollsOwnDice', 'absent']), who: z.array(id) },
    ({ habit }) => HABIT_LABELS[habit],
    (play, { habit, who }) => {
      for (const { id, death, [habit]: has } of play.campaign.party)
        if (!death && has !== who.includes(id))
          partyCommands.editCharacter.run(play, { id, changes: { [habit]: !has } });
    },
  ),

  addExhaustion: command({ who: id, level: levelSchema }, 'Add exhaustion', (play, { who, level }) => {
    const character = livingCharacter(play.campaign, who);
    const illness = level.diseaseId === null ? undefined : illnessOf(character, level.diseaseId);
    if (level.cause === 'disease' ? !illness || !hasShown(illness) : level.diseaseId !== null) {
      refuse('A level of disease needs a disease that has shown itself.', 'invalid');
    }
    play.journal?.add('levelRuled', { who: character, cause: causeName(play.campaign, level), gained: true });
    addExhaustion(play, character, level);
  }),

  removeExhaustion: command({ who: id, index: count }, 'Remove exhaustion', (play, { who, index }) => {
    const character = livingCharacter(play.campaign, who);
    const level = character.exhaustion[index] ?? refuse('That level has already gone.', 'missing');
    play.journal?.add('levelRuled', {
      who: character,
      cause: causeName(play.campaign, level),
      gained: false,
    });
    removeExhaustion(play, character, (other) => other === level);
  }),

  setEnduranceLost: command(
    { who: id, cause: z.enum(LOSS_CAUSES), points: whole(0, 50) },
    'Change lost Endurance',
    (play, { who, cause, points }) => {
      const character = livingCharacter(play.campaign, who);
      const more = points - character.enduranceLost[cause];
      play.journal?.add('lossRuled', { who: character, cause, points });
      if (more > 0) loseEndurance(play, character, cause, more);
      else regainEndurance(play, character, cause, -more);
    },
  ),

  setWetness: command(
    { who: several, wetness: z.enum(WETNESS) },
    ({ wetness }) =>
      ({ immersed: 'Into freezing water', wet: 'Out of the water', dry: 'Dry clothes' })[wetness],
    (play, { who, wetness }) => {
      if (wetness !== 'dry' && !play.campaign.rules.hazards.cold)
        refuse('Cold is switched off on the Rules screen.');
      for (const one of who) setWetness(play, livingCharacter(play.campaign, one), wetness);
    },
  ),

  /** `damage` is a real roll of the damage that it deals at once. `charmer` is as in `addCondition`. */
  exposeToPoison: command(
    { who: several, poisonId: id, damage: z.int().optional(), charmer: name.optional() },
    'Poison',
    (play, input) => {
      const poison = fromLibrary(play.campaign, 'poisons', input.poisonId);
      const giver = input.charmer === undefined ? undefined : charmerNamed(play.campaign, input.charmer);
      for (const who of input.who) {
        exposeToPoison(play, livingBeing(play.campaign, who), poison, input.damage, giver);
      }
    },
  ),

  addCondition: command(
    {
      who: several,
      conditionId: id,
      /** Seconds. */
      duration: whole(1, 1e9).nullable().default(null),
      /** The id of someone in the scene, or the name of someone who is not. */
      charmer: name.optional(),
    },
    'Add a condition',
    (play, { who, conditionId, duration, charmer: named }) => {
      const { campaign } = play;
      fromLibrary(campaign, 'conditions', conditionId);
      if (conditionId === CHARMED && named === undefined) refuse('Say who the charmer is.', 'invalid');
      for (const one of who) {
        const charmer = conditionId === CHARMED && named ? charmerNamed(campaign, named) : null;
        afflict(play, livingBeing(campaign, one), {
          conditionId,
          poisonId: null,
          charmer,
          delay: 0,
          duration,
        });
      }
    },
  ),

  treatPoison: command({ who: id, afflictionId: id }, 'Treat a poison', (play, { who, afflictionId }) => {
    const patient = livingBeing(play.campaign, who);
    treatPoison(play, patient, mustFind(patient.afflictions, afflictionId, 'condition'));
  }),

  endCondition: command({ who: id, afflictionId: id }, 'End a condition', (play, { who, afflictionId }) => {
    const being = beingOf(play.campaign, who);
    endAffliction(play, being, mustFind(being.afflictions, afflictionId, 'condition'));
  }),

  kill: command({ who: id, cause: name.default('wounds') }, 'Rule a death', (play, { who, cause }) => {
    die(play, livingCharacter(play.campaign, who), { cause });
  }),

  revive: command({ who: id }, 'Overrule a death', (play, { who }) => {
    const character = mustFind(play.campaign.party, who, 'character');
    if (character.death === null) refuse(`${character.name} is alive.`);
    spare(play, character);
  }),
};
