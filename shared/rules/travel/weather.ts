import { removeWhere } from '../../core';
import type { Campaign, Weather, WeatherTable, Working } from '../../model';
import { groundOf } from '../../world';
import { fromLibrary, groupsBeside, type Play, rollAmount, somethingHappens } from '../engine';
import { seasonOf } from '../time';

export const FAIR_WEATHER: Readonly<Weather> = { name: 'Fair', pace: 100, temperature: 'mild' };

export function currentClimateId(campaign: Campaign): string | null {
  return groundOf(campaign).climateId;
}

export function weatherTableOf(campaign: Campaign, climateId: string): WeatherTable {
  const season = seasonOf(campaign.calendar, campaign.clock).weather;
  return fromLibrary(campaign, 'climates', climateId).seasons[season];
}

/** Each weather die's text, by its sides. A forecast looks up a text far quicker if it is made only once. */
const DICE: string[] = [];

export function weatherDie(table: WeatherTable): string {
  let sides = 0;
  for (const { weight } of table) sides += weight;
  return (DICE[sides] ??= `1d${sides}`);
}

/** The faces of the die that give one row: "8–12". */
export function weatherFaces(table: WeatherTable, index: number): string {
  const first = table.slice(0, index).reduce((sum, { weight }) => sum + weight, 1);
  const last = first + (table[index]?.weight ?? 1) - 1;
  return first === last ? `${first}` : `${first}–${last}`;
}

export function takeWeather(
  play: Play,
  { name, pace, temperature, obscures, isCloudy }: Weather,
  roll?: Working,
): void {
  const { campaign, journal } = play;
  campaign.weather = obscures ? { name, pace, temperature, obscures } : { name, pace, temperature };
  if (isCloudy) campaign.weather.isCloudy = true;
  journal?.add('weather', { sky: name, pace, temperature, roll });
  if (pace !== 100) journal?.consequence({ type: 'pace', pace });
  if (temperature === 'mild') return;
  journal?.consequence({ type: 'extreme', of: temperature });
  somethingHappens(play);
}

/** Groups in one place share the weather, so the first to have it settled settles it for all. */
export function setWeather(play: Play, weather: Weather, roll?: Working): void {
  takeWeather(play, weather, roll);
  if (play.campaign.beside.length === 0) return;
  for (const other of groupsBeside(play)) {
    dropWeatherRoll(other);
    takeWeather(other, weather);
  }
}

export function rollWeather(play: Play, climateId: string, typed?: number): void {
  const table = weatherTableOf(play.campaign, climateId);
  const roll = rollAmount(play, weatherDie(table), typed);
  let left = roll.total;
  for (const weather of table) if ((left -= weather.weight) <= 0) return setWeather(play, weather, roll);
}

export function callForWeather({ campaign }: Play): void {
  const climateId = currentClimateId(campaign);
  if (climateId === null) campaign.weather = { ...FAIR_WEATHER };
  else campaign.dueRolls.push({ kind: 'weather', climateId });
}

/** The GM has settled the day's weather, so a roll for it that still waits must not overwrite that. */
export function dropWeatherRoll({ campaign }: Play): void {
  removeWhere(campaign.dueRolls, ({ kind }) => kind === 'weather');
}
