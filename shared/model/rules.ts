import { z } from 'zod';
import { recordOf } from '../core';
import { amount, coins, dc, id, listOf, minutes, name, optionalDiceText, whole } from './fields';
import { HAZARD_IDS } from './hazards';
import { STAPLES, waresSchema } from './market';
import { statisticSchema } from './sheet';
import { trapKindSchema } from './trap';

const hour = whole(1, 23);

const daySchema = z
  .strictObject({ dawn: hour, setOut: hour, halt: hour, meal: hour, dusk: hour, sleep: hour })
  .refine(
    (day) =>
      day.dawn < day.setOut &&
      day.setOut < day.halt &&
      day.halt <= day.meal &&
      day.meal <= day.sleep &&
      day.dawn < day.dusk,
    'The day runs in order: dawn, setting out, the halt, the meal, sleep; and dusk follows dawn.',
  );
export type Day = z.infer<typeof daySchema>;

const skillSchema = z.strictObject({ id, name, statistic: statisticSchema, social: z.boolean() });

const levelEffectSchema = z.strictObject({
  note: z.string().max(500),
  checkDisadvantage: z.boolean(),
  saveDisadvantage: z.boolean(),
  halfPace: z.boolean(),
});
export type LevelEffect = z.infer<typeof levelEffectSchema>;

/** The share of a whole that "25%" or "1/4" stands for. Null for any other text. */
export function shareIn(text: string): [parts: number, of: number] | null {
  const [, parts, of = 100] = /^(\d{1,3}) *(?:%|\/ *([1-9]\d{0,2}))$/.exec(text) ?? [];
  return parts === undefined ? null : [Number(parts), Number(of)];
}

/** A share of full health, a number, dice, or the empty string for nothing. */
const healingSchema = z
  .string()
  .trim()
  .refine(
    (text) => shareIn(text) !== null || optionalDiceText.safeParse(text).success,
    'Give a share such as 25%, a number or dice, or leave it empty.',
  );

/** A campaign's house-rule switches, editable defaults and lists. */
export const rulesSchema = z.strictObject({
  /** The switches, by hazard. One that is left out is on. */
  hazards: z.object(recordOf(HAZARD_IDS, () => z.boolean())).catchall(z.boolean()),
  /** Those of the hazards' figures that the GM has changed, by id. */
  figures: z.record(id, whole(1, 14_400)),
  successesInARow: z.boolean(),
  /** Whether the exhaustion of going without comes again every period. */
  repeats: z.strictObject({ food: z.boolean(), water: z.boolean() }),
  exhaustionHasEffects: z.boolean(),
  /** For levels 1 to 5. A level has the effects of those below it too. */
  levelEffects: z.array(levelEffectSchema).length(5),
  /** The health that a long rest restores. */
  healing: z.strictObject({ amount: healingSchema, doubledInBed: z.boolean() }),
  hidingMinutes: minutes,
  highAlertMinutes: minutes,
  /** Hours of the clock. */
  day: daySchema,
  forageHours: whole(0, 12),
  /** An inn's is for one head and one night, and a wage for one day. */
  prices: z.strictObject(recordOf([...STAPLES, 'inn', 'wage'] as const, () => coins)),
  /** The rest of the price list. */
  wares: waresSchema,
  /** The per cent of a thing's price that a market pays for it. */
  buyBack: whole(0, 100),
  /** Otherwise an overloaded group is only warned. */
  overloadSlows: z.boolean(),
  /** The load of one dose. */
  medicineLoad: amount(0, 100),
  units: z.enum(['miles', 'kilometres']),
  /** Asks for the GM's real dice on encounter checks, weather, finding the way and searches. */
  gmRollsOwnDice: z.boolean(),
  /** Proficiency d20's. */
  skills: listOf(skillSchema, 200),
  toolsets: listOf(z.strictObject({ id, name }), 200),
  dcGuide: listOf(z.strictObject({ dc, name }), 20),
  trapKinds: listOf(trapKindSchema, 200),
});
export type Rules = z.infer<typeof rulesSchema>;
