import { z } from 'zod';
import { command } from '../engine/command';
import { mustFind } from '../engine/lookup';
import { refuse } from '../engine/refusal';
import type { Turn } from '../engine/turn';
import { type Campaign, type Character, type Illness, levelSchema, LOSS_CAUSES, WETNESS } from '../model';
import { count, id, name, whole } from '../model/fields';
import { beingOf, findBeing, livingCharacter, mustLive } from '../party/members';
import { setWetness } from './cold';
import { afflict, CHARMED, endAffliction } from './conditions';
import { die } from './death';
import {
  barToCatching,
  catchDisease,
  cure,
  diseaseOf,
  exposeToDisease,
  giveMedicine,
  hasShown,
  illnessOf,
} from './disease';
import { loseEndurance, regainEndurance } from './endurance';
import { addExhaustion, causeName, removeExhaustion } from './exhaustion';
import { exposeToPoison } from './poison';
import { spare } from './rulings';

const several = z.array(id).min(1, 'Choose someone.');
const illnessOfOne = { who: id, diseaseId: id };

function caseOf(campaign: Campaign, input: { who: string; diseaseId: string }): [Character, Illness] {
  const patient = livingCharacter(campaign, input.who);
  return [
    patient,
    illnessOf(patient, input.diseaseId) ?? refuse(`${patient.name} does not have it.`, 'missing'),
  ];
}

function rule({ journal }: Turn, character: Character, ruling: string, secret = false): void {
  journal?.add('ruling', `${character.name} ${ruling}, by the GM's ruling`, { about: [character], secret });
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
    (turn, input) => {
      const { campaign } = turn;
      if (!campaign.rules.hazards.disease) refuse('Disease is switched off on the Rules screen.');
      const disease = diseaseOf(campaign, input);
      const withSave = !input.onPurpose && (input.save ?? disease.resistible);
      for (const who of new Set(input.who)) {
        const character = livingCharacter(campaign, who);
        if (input.onPurpose) {
          turn.journal?.add('ailment', `${character.name} courts ${disease.name} on purpose`, {
            about: [character],
          });
        }
        if (withSave || barToCatching(character, disease))
          exposeToDisease(turn, character, disease, withSave);
        else catchDisease(turn, character, disease, input.days);
      }
    },
  ),

  giveMedicine: command(illnessOfOne, 'Give medicine', (turn, input) => {
    const [patient, illness] = caseOf(turn.campaign, input);
    if (illness.dosed) refuse(`${patient.name} has had the dose for the next save.`);
    if (turn.campaign.supplies.medicine === 0) refuse('The party has no medicine.');
    giveMedicine(turn, patient, illness);
  }),

  cureDisease: command(illnessOfOne, 'Cure a disease', (turn, input) => {
    const [patient, illness] = caseOf(turn.campaign, input);
    rule(turn, patient, `is cured of ${diseaseOf(turn.campaign, input).name}`, !hasShown(illness));
    cure(turn, patient, illness);
  }),

  setSuccesses: command({ ...illnessOfOne, successes: whole(0, 1) }, 'Change successes', (turn, input) => {
    const [patient, illness] = caseOf(turn.campaign, input);
    illness.successes = input.successes;
    const against = diseaseOf(turn.campaign, input).name;
    rule(turn, patient, `has ${input.successes} of 2 successes against ${against}`, !hasShown(illness));
  }),

  setSurvived: command({ ...illnessOfOne, survived: z.boolean() }, 'Change immunity', (turn, input) => {
    const character = livingCharacter(turn.campaign, input.who);
    const disease = diseaseOf(turn.campaign, input);
    character.survived = character.survived.filter((other) => other !== disease.id);
    if (input.survived) character.survived.push(disease.id);
    rule(turn, character, `${input.survived ? 'has' : 'has never'} survived ${disease.name}`, true);
  }),

  addExhaustion: command({ who: id, level: levelSchema }, 'Add exhaustion', (turn, { who, level }) => {
    const character = livingCharacter(turn.campaign, who);
    const illness = level.diseaseId === null ? undefined : illnessOf(character, level.diseaseId);
    if (level.cause === 'disease' ? !illness || !hasShown(illness) : level.diseaseId !== null) {
      refuse('A level of disease needs a disease that has shown itself.', 'invalid');
    }
    rule(turn, character, `gains a level of ${causeName(turn.campaign, level)}`);
    addExhaustion(turn, character, level);
  }),

  removeExhaustion: command({ who: id, index: count }, 'Remove exhaustion', (turn, { who, index }) => {
    const character = livingCharacter(turn.campaign, who);
    const level = character.exhaustion[index] ?? refuse('That level has already gone.', 'missing');
    rule(turn, character, `loses a level of ${causeName(turn.campaign, level)}`);
    removeExhaustion(turn, character, (other) => other === level);
  }),

  setEnduranceLost: command(
    { who: id, cause: z.enum(LOSS_CAUSES), points: whole(0, 50) },
    'Change lost Endurance',
    (turn, { who, cause, points }) => {
      const character = livingCharacter(turn.campaign, who);
      const more = points - character.enduranceLost[cause];
      rule(turn, character, `has lost ${points} Endurance to ${cause}`);
      if (more > 0) loseEndurance(turn, character, cause, more);
      else regainEndurance(turn, character, cause, -more);
    },
  ),

  setWetness: command(
    { who: several, wetness: z.enum(WETNESS) },
    ({ wetness }) =>
      ({ immersed: 'Into freezing water', wet: 'Out of the water', dry: 'Dry clothes' })[wetness],
    (turn, { who, wetness }) => {
      if (wetness !== 'dry' && !turn.campaign.rules.hazards.cold)
        refuse('Cold is switched off on the Rules screen.');
      for (const one of who) setWetness(turn, livingCharacter(turn.campaign, one), wetness);
    },
  ),

  /** `damage` is a real roll of the damage that it deals at once. */
  exposeToPoison: command(
    { who: several, poisonId: id, damage: z.int().optional() },
    'Poison',
    (turn, input) => {
      const poison = mustFind(turn.campaign.library.poisons, input.poisonId, 'poison');
      for (const who of new Set(input.who)) {
        exposeToPoison(turn, mustLive(beingOf(turn.campaign, who)), poison, input.damage);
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
    (turn, { who, conditionId, duration, charmer: named }) => {
      const { campaign } = turn;
      mustFind(campaign.library.conditions, conditionId, 'condition');
      if (conditionId === CHARMED && named === undefined) refuse('Say who the charmer is.', 'invalid');
      for (const one of new Set(who)) {
        const present = named === undefined ? undefined : findBeing(campaign, named);
        const charmer =
          conditionId === CHARMED && named ? { id: present?.id ?? null, name: present?.name ?? named } : null;
        afflict(turn, mustLive(beingOf(campaign, one)), {
          conditionId,
          poisonId: null,
          charmer,
          delay: 0,
          duration,
        });
      }
    },
  ),

  /** Also how a poison is treated. */
  endCondition: command({ who: id, afflictionId: id }, 'End a condition', (turn, { who, afflictionId }) => {
    const being = beingOf(turn.campaign, who);
    endAffliction(turn, being, mustFind(being.afflictions, afflictionId, 'condition'));
  }),

  kill: command({ who: id, cause: name.default('wounds') }, 'Rule a death', (turn, { who, cause }) => {
    die(turn, livingCharacter(turn.campaign, who), cause);
  }),

  revive: command({ who: id }, 'Overrule a death', (turn, { who }) => {
    const character = mustFind(turn.campaign.party, who, 'character');
    if (character.death === null) refuse(`${character.name} is alive.`);
    spare(turn, character);
  }),
};
