import { z } from 'zod';
import { id, listOf, modifier, whole } from './fields';

export const STATISTICS = ['might', 'agility', 'endurance', 'intellect', 'spirit'] as const;
export const statisticSchema = z.enum(STATISTICS);
export type Statistic = z.infer<typeof statisticSchema>;

export const SAVES = ['fortitude', 'reflex', 'will'] as const;
export type Save = (typeof SAVES)[number];

export const WILLPOWER_GROUPS = {
  Physical: ['athletics', 'combat', 'constitution', 'ranged'],
  Mental: ['arcana', 'investigation', 'knowledge', 'wits'],
  Social: ['deception', 'performance', 'persuasion', 'resolve'],
  Mixed: ['craft', 'larceny', 'perception', 'stealth'],
} as const;
export const WILLPOWER_SKILLS = Object.values(WILLPOWER_GROUPS).flat();
export type WillpowerSkill = (typeof WILLPOWER_SKILLS)[number];

const score = whole(1, 50);

const proficiencySheetSchema = z.strictObject({
  ruleset: z.literal('proficiency'),
  scores: z.record(statisticSchema, score),
  proficiencyBonus: whole(0, 20),
  /** Ids of the trained skills and toolsets. */
  skills: listOf(id, 200),
  toolsets: listOf(id, 200),
  saves: z
    .array(z.enum(SAVES))
    .min(1, 'A character has one or two proficient saves.')
    .max(2, 'A character has one or two proficient saves.'),
});
export type ProficiencySheet = z.infer<typeof proficiencySheetSchema>;

const willpowerSheetSchema = z.strictObject({
  ruleset: z.literal('willpower'),
  scores: z.strictObject({ might: score, endurance: score }),
  skills: z.record(z.enum(WILLPOWER_SKILLS), modifier),
});
export type WillpowerSheet = z.infer<typeof willpowerSheetSchema>;

export const sheetSchema = z.discriminatedUnion('ruleset', [proficiencySheetSchema, willpowerSheetSchema]);
export type Sheet = z.infer<typeof sheetSchema>;

export type RulesetId = Sheet['ruleset'];
export const RULESET_IDS = sheetSchema.options.map(({ shape }) => shape.ruleset.value);
export const rulesetIdSchema = z.enum(RULESET_IDS);
/** The game that is offered first, and meant where none is named. */
export const USUAL_RULESET = sheetSchema.options[0].shape.ruleset.value;
