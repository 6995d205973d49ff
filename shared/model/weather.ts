import { z } from 'zod';
import { WEATHER_SEASONS } from './calendar';
import { id, listOf, name, whole } from './fields';

export const TEMPERATURES = ['mild', 'heat', 'cold'] as const;
export const temperatureSchema = z.enum(TEMPERATURES);
export type Temperature = z.infer<typeof temperatureSchema>;

export const weatherSchema = z.strictObject({
  name,
  /** Per cent of the usual pace. */
  pace: whole(0, 200),
  temperature: temperatureSchema,
  /** Fog or storm, which hides the distance and hinders a guide. */
  obscures: z.boolean().optional(),
  /** Cloud, which hides the moons as fog and storm do. */
  isCloudy: z.boolean().optional(),
});
export type Weather = z.infer<typeof weatherSchema>;

/** Rolled on a die with as many sides as the weights add up to. */
const weatherTableSchema = listOf(z.strictObject({ ...weatherSchema.shape, weight: whole(1, 100) }), 50).min(
  1,
  'Keep one kind of weather.',
);
export type WeatherTable = z.infer<typeof weatherTableSchema>;

export const climateSchema = z.strictObject({
  id,
  name,
  seasons: z.record(z.enum(WEATHER_SEASONS), weatherTableSchema),
});
export type Climate = z.infer<typeof climateSchema>;
