import { type ReactNode, useState } from 'react';
import { dayOf } from '#shared/core';
import { type Brought, useCatch } from '../../intake';
import { useCampaign, useKept } from '../../store';
import { CalendarEditor } from './CalendarEditor';
import { ImportCalendar } from './ImportCalendar';
import { Month } from './Month';
import { Reminders } from './Reminders';

export function CalendarTab(): ReactNode {
  const today = useCampaign(({ clock }) => dayOf(clock));
  const [day, setDay] = useKept('reminder day', today + 1, String(today));
  const [brought, setBrought] = useState<Brought>();
  useCatch(setBrought);
  return (
    <>
      <Month today={today} chosen={day} onChoose={setDay} />
      <Reminders day={day} onDay={setDay} />
      <CalendarEditor today={today} />
      {brought && <ImportCalendar brought={brought} onClose={() => setBrought(undefined)} />}
    </>
  );
}
