import type { Calendar, Month, WeatherSeason } from '../model';

function months(...lines: [name: string, days: number, seasonId: WeatherSeason][]): Calendar['months'] {
  return lines.map(([name, days, seasonId]) => ({ name, days, seasonId }));
}

const SEASONS: Calendar['seasons'] = [
  { id: 'spring', name: 'Spring', weather: 'spring' },
  { id: 'summer', name: 'Summer', weather: 'summer' },
  { id: 'autumn', name: 'Autumn', weather: 'autumn' },
  { id: 'winter', name: 'Winter', weather: 'winter' },
];

export const FANTASY_CALENDAR: Calendar = {
  months: months(
    ['Longnight', 30, 'winter'],
    ['Wolfmoon', 30, 'winter'],
    ['Thaw', 30, 'spring'],
    ['Sowing', 30, 'spring'],
    ['Blossom', 30, 'spring'],
    ['Haytide', 30, 'summer'],
    ['Highsummer', 30, 'summer'],
    ['Sheaf', 30, 'summer'],
    ['Cider', 30, 'autumn'],
    ['Rust', 30, 'autumn'],
    ['Smoke', 30, 'autumn'],
    ['Rime', 30, 'winter'],
  ),
  weekdays: ['Ploughday', 'Millday', 'Wellday', 'Marketday', 'Forgeday', 'Aleday', 'Hearthday'],
  seasons: SEASONS,
  weeksRestart: false,
  moons: [],
  hasYearZero: true,
  era: 'of the Charter',
  start: { year: 412, month: 2, day: 6, weekday: 0 },
};

const GREGORIAN_CALENDAR: Calendar = {
  months: months(
    ['January', 31, 'winter'],
    ['February', 28, 'winter'],
    ['March', 31, 'spring'],
    ['April', 30, 'spring'],
    ['May', 31, 'spring'],
    ['June', 30, 'summer'],
    ['July', 31, 'summer'],
    ['August', 31, 'summer'],
    ['September', 30, 'autumn'],
    ['October', 31, 'autumn'],
    ['November', 30, 'autumn'],
    ['December', 31, 'winter'],
  ).map((month, index) => (index === 1 ? { ...month, leaps: [{ years: '400,!100,4', days: 1 }] } : month)),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  seasons: SEASONS,
  weeksRestart: false,
  // A mean moon, counted back from the new moon of 6 January 2000.
  moons: [{ id: 'moon', name: 'Moon', cycle: 29.530589, fullOn: 26.21, givesLight: true }],
  hasYearZero: false,
  era: '',
  // 1 April 1850 was a Monday.
  start: { year: 1850, month: 3, day: 1, weekday: 0 },
};

const festival = (name: string, seasonId: WeatherSeason): Month => ({
  name,
  days: 1,
  seasonId,
  isFestival: true,
  isOutsideWeek: true,
});

/** Shows what a calendar can hold. */
const FESTIVE_CALENDAR: Calendar = {
  ...FANTASY_CALENDAR,
  months: [
    ...FANTASY_CALENDAR.months.slice(0, 3),
    festival('Lambing Fair', 'spring'),
    ...FANTASY_CALENDAR.months.slice(3, 6),
    festival('Bonfire Day', 'summer'),
    { ...festival('Charter Day', 'summer'), days: 0, leaps: [{ years: '4', days: 1 }] },
    ...FANTASY_CALENDAR.months.slice(6),
    { ...festival('The Shut Days', 'winter'), days: 3 },
  ],
  weekdays: FANTASY_CALENDAR.weekdays.slice(0, 6),
  weeksRestart: true,
  moons: [
    { id: 'lantern', name: 'The Lantern', cycle: 29.5, fullOn: 10, givesLight: true },
    { id: 'ember', name: 'The Ember', cycle: 73, fullOn: 40, givesLight: false },
  ],
};

export const CALENDAR_PRESETS: { name: string; calendar: Calendar }[] = [
  { name: 'Fantasy', calendar: FANTASY_CALENDAR },
  { name: 'Gregorian', calendar: GREGORIAN_CALENDAR },
  { name: 'Festivals and two moons', calendar: FESTIVE_CALENDAR },
];
