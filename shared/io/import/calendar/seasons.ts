import { itemAt, listed } from '../../../core';
import { type Calendar, WEATHER_SEASONS, type WeatherSeason } from '../../../model';
import { dateOn } from '../../../rules/time';
import { firstDayOf, type Remarks } from './found';

export interface FoundSeason {
  name: string;
  /** A day on which it begins, in the year of day 1. */
  begins: number;
  /** What the file likens it to, by an icon or a preset. */
  like?: string;
}

const WORDS: Record<WeatherSeason, RegExp> = {
  spring: /spring|thaw|frühling|printemps|primavera/i,
  summer: /summer|sommer|été|verano/i,
  autumn: /autumn|\bfall\b|harvest|herbst|automne|otoño/i,
  winter: /winter|hiver|invierno/i,
};

const weatherCalled = (text = ''): WeatherSeason | undefined =>
  WEATHER_SEASONS.find((each) => WORDS[each].test(text));

/** As in the north of our own world, where the year turns in the middle of winter. */
const weatherAt = (shareOfYear: number): WeatherSeason =>
  itemAt(WEATHER_SEASONS, Math.floor(shareOfYear * 4 + 3.34) % 4);

/** Gives each month the season that it ends in. Day 1 of `calendar` must be in the year that they begin in. */
export function withFoundSeasons(calendar: Calendar, given: FoundSeason[], remarks: Remarks): Calendar {
  const { year } = calendar.start;
  const first = firstDayOf(calendar, year, 0);
  const length = firstDayOf(calendar, year, calendar.months.length) - first;
  if (given.length === 0)
    remarks.cautions.push('The file has no seasons, so its year is given four, from midwinter.');
  const usual = ['Spring', 'Summer', 'Autumn', 'Winter'].map((name, index): FoundSeason => ({
    name,
    begins: first + Math.floor((length * (2 + 3 * index)) / 12),
  }));
  const starts = (given.length > 0 ? given : usual)
    .map((season, index) => ({ ...season, id: `season-${index + 1}` }))
    .map((season) => ({ ...season, begins: Math.max(first, Math.min(season.begins, first + length - 1)) }))
    .sort((a, b) => a.begins - b.begins)
    .map((season) => ({ ...season, date: dateOn(calendar, season.begins) }));

  const months = calendar.months.map((month, index) => {
    const { id, date } =
      starts.findLast(({ date }) => date.month <= index) ?? itemAt(starts, starts.length - 1);
    const isLate = date.month === index && date.day > (month.firstNumber ?? 1);
    return { ...month, seasonId: id, ...(isLate && { seasonFrom: date.day }) };
  });
  const lost = starts.filter(({ id }) => !months.some(({ seasonId }) => seasonId === id));
  if (lost.length > 0 && given.length > 0)
    remarks.cautions.push(
      `Only one season can begin in a month, so no day has ${listed(lost.map(({ name }) => name))}.`,
    );

  const guesses: string[] = [];
  const seasons = starts.map(({ id, name, like, begins }, index) => {
    const ends = starts[index + 1]?.begins ?? itemAt(starts, 0).begins + length;
    const known = weatherCalled(name) ?? weatherCalled(like);
    const weather = known ?? weatherAt(((begins + ends) / 2 - first) / length);
    if (!known) guesses.push(`${name} that of ${weather}`);
    return { id, name, weather };
  });
  if (guesses.length > 0)
    remarks.cautions.push(`The weather is guessed from the time of year: ${listed(guesses)}.`);
  return { ...calendar, months, seasons };
}
