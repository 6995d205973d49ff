import { z } from 'zod';
import { recordOf } from '../core';
import { count, seconds, whole } from './fields';

export const WETNESS = ['dry', 'wet', 'immersed'] as const;

/**
 * What a hazard leaves on a character, if it is more than ordinary exhaustion. Its rules are in rules/hazards.
 * `harm` is what its victims die of, `lossDice` the Endurance that it takes, and `state` begins as `start`.
 */
const STORED = {
  disease: { harm: 'disease' },
  hunger: {
    harm: 'hunger',
    lossDice: '1d6',
    /** Days that earlier fasts have left on the count toward the next loss of Endurance. */
    state: z.strictObject({ carried: whole(0, 6) }),
    start: { carried: 0 },
  },
  thirst: { harm: 'thirst', lossDice: '1d4' },
  heat: {
    harm: 'heatstroke',
    state: z.strictObject({
      /** Progress toward the next save; it builds faster on the march than at rest. */
      strain: z.int().min(0),
      /** Seconds of the present interlude. */
      rested: seconds,
      /** Interludes taken since dusk. */
      tonight: count,
    }),
    start: { strain: 0, rested: 0, tonight: 0 },
  },
  cold: {
    harm: 'hypothermia',
    lossDice: '1d4',
    state: z.strictObject({
      wetness: z.enum(WETNESS),
      /** Seconds in the cold, and by a heat source, since the last save of each kind. */
      exposed: seconds,
      warmed: seconds,
      /** Has had the first failure, so later ones cost Endurance. */
      chilled: z.boolean(),
    }),
    start: { wetness: 'dry', exposed: 0, warmed: 0, chilled: false },
  },
} as const;

type Stored = typeof STORED;
export type HazardId = keyof Stored;
export const HAZARD_IDS = Object.keys(STORED) as HazardId[];

type Parts<Part> = {
  -readonly [Id in HazardId as Part extends keyof Stored[Id] ? Id : never]: Stored[Id][Part &
    keyof Stored[Id]];
};

/** One part of each hazard that has it. */
function partOfEach<Part extends string>(part: Part): Parts<Part> {
  const entries = Object.entries<Record<string, unknown>>(STORED).filter(([, stored]) => part in stored);
  return Object.fromEntries(entries.map(([id, stored]) => [id, stored[part]])) as Parts<Part>;
}

export const HARMS: Record<HazardId, string> = partOfEach('harm');
export const HAZARD_STATES = partOfEach('state');
export const LOSS_DICE = partOfEach('lossDice');
export type LossCause = keyof typeof LOSS_DICE;
export const LOSS_CAUSES = Object.keys(LOSS_DICE) as LossCause[];

/** The state of someone whom no hazard has touched. Copy it before changing it. */
export const UNTOUCHED = { enduranceLost: recordOf(LOSS_CAUSES, () => 0), ...partOfEach('start') };
