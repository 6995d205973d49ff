import type { Command } from '../play';
import { type Move, pick } from './picks';

export const calendarEdit: Move = ({ calendar: { months }, clock }, n) => {
  const month = (n >> 3) % months.length;
  const moon = {
    id: `moon ${clock} ${n}`,
    name: 'Moon',
    cycle: 2 + (n % 290) / 7,
    fullOn: n % 9,
    givesLight: true,
  };
  const leap = { month, years: pick(['2', '400,!100,4', '3+1'], n >> 5), days: (n % 7) - 2 };
  return pick<Command>(
    [
      { type: 'editMoons', edit: { verb: 'add', items: [moon] } },
      { type: 'editLeaps', edit: { verb: 'add', items: [leap] } },
      {
        type: 'editMonths',
        edit: { verb: 'change', at: month, changes: { days: n % 4, isOutsideWeek: true } },
      },
      { type: 'setFirstDay', changes: { month, year: (n % 900) - 450 } },
    ],
    n,
  );
};
