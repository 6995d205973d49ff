interface OldCalendar {
  months: object[];
  leapYears?: boolean;
}

/** Version 1 had one leap rule: the Gregorian, on the second month. Its years ran through 0. */
export function updateCalendar(document: object): void {
  const { campaign } = document as { campaign?: object };
  const { calendar } = (campaign ?? document) as { calendar?: OldCalendar };
  if (!calendar) return;
  const second = calendar.months[1];
  if (calendar.leapYears && second) Object.assign(second, { leaps: [{ years: '400,!100,4', days: 1 }] });
  delete calendar.leapYears;
  Object.assign(calendar, { weeksRestart: false, moons: [], hasYearZero: true });
}
