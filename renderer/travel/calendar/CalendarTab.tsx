import { type ReactNode } from 'react';
import { dayOf } from '#shared/core';
import { useCampaign, useKept } from '../../store';
import { Grid } from '../../ui';
import { CalendarEditor } from './CalendarEditor';
import { Month } from './Month';
import { Reminders } from './Reminders';

export function CalendarTab(): ReactNode {
  const today = useCampaign(({ clock }) => dayOf(clock));
  const [day, setDay] = useKept('reminder day', today + 1, String(today));
  return (
    <>
      <Grid min={300} fit align="start">
        <Month today={today} chosen={day} onChoose={setDay} />
        <Reminders day={day} onDay={setDay} />
      </Grid>
      <CalendarEditor />
    </>
  );
}
