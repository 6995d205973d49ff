import { z } from 'zod';
import { listed } from '../core';
import type { Rules } from '../model';
import { formatDistance } from '../world';
import { figure, text, texts, THE_PARTY } from './declare';
import { tallied } from './encounters';
import { goods, stock } from './travel';

/** Where the party stands and what it carries, as far as the players know. */
export const accountSchema = z.object({
  origin: text,
  miles: figure,
  /** The last place on the way, and how many miles the party is past it. */
  place: text,
  beyond: figure,
  party: z.array(
    z.object({
      name: text,
      health: figure,
      of: figure,
      exhaustion: figure,
      ailments: texts,
      isDead: z.boolean(),
    }),
  ),
  stocks: z.record(stock, figure),
  gear: texts,
  animals: texts,
});
export type Account = z.infer<typeof accountSchema>;

export function accountInWords(account: Account, units: Rules['units'], group = THE_PARTY): string[] {
  const { origin, miles, place, beyond, party, stocks, gear, animals } = account;
  const where = beyond > 0 ? `${formatDistance(beyond, units)} beyond ${place}` : `at ${place}`;
  const byState = new Map<string, string[]>();
  for (const { name, health, of, exhaustion, ailments, isDead } of party) {
    const figures = [
      health < of && `health ${health} of ${of}`,
      exhaustion > 0 && `exhaustion ${exhaustion}`,
    ];
    const state = [...ailments, ...(isDead ? [] : figures)].filter(Boolean).join(', ') || 'well';
    byState.set(state, [...(byState.get(state) ?? []), name]);
  }
  const carried = stock.options
    .filter((of) => of === 'rations' || stocks[of] > 0)
    .map((of) => goods(of, stocks[of]));
  return [
    `${group} is ${where}${miles > beyond ? `, having come ${formatDistance(miles, units)} from ${origin}` : ''}.`,
    ...[...byState].map(([state, names]) => `${listed(names)}: ${state}.`),
    `Supplies: ${listed(carried)}.`,
    gear.length > 0 && `Gear: ${gear.join('; ')}.`,
    animals.length > 0 && `Animals: ${tallied(animals)}.`,
  ].filter((line) => line !== false);
}
