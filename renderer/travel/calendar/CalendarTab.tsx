import { type ReactNode, useState } from 'react';
import { dayOf } from '#shared/core';
import { type Brought, useCatch } from '../../intake';
import { useCampaign } from '../../store';
import { useNewReminder } from '../plots/ReminderForm';
import { CalendarEditor } from './CalendarEditor';
import { ImportCalendar } from './ImportCalendar';
import { Month } from './Month';
import { Reminders } from './Reminders';

export function CalendarTab(): ReactNode {
  const today = useCampaign(({ clock }) => dayOf(clock));
  const { draft, change } = useNewReminder();
  const [brought, setBrought] = useState<Brought>();
  useCatch(setBrought);
  return (
    <>
      <Month today={today} chosen={draft.day} onChoose={(day) => change({ day })} />
      <Reminders draft={draft} change={change} />
      <CalendarEditor today={today} />
      {brought && <ImportCalendar brought={brought} onClose={() => setBrought(undefined)} />}
    </>
  );
}
