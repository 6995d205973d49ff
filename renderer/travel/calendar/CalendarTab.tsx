import { type ReactNode } from 'react';
import { dayOf } from '#shared/core';
import { useCampaign, useKept } from '../../store';
import { Grid } from '../../ui';
import { CalendarEditor } from './CalendarEditor';
import { Month } from './Month';
import { Reminders } from './Reminders';

export function CalendarTab(): ReactNode {
  const campaign = useCampaign();
  const today = dayOf(campaign.clock);
  const [day, setDay] = useKept('reminder day', today + 1, String(today));
  return (
    <>
      <Grid min={300} fit align="start">
        <Month campaign={campaign} chosen={day} onChoose={setDay} />
        <Reminders campaign={campaign} day={day} onDay={setDay} />
      </Grid>
      <CalendarEditor calendar={campaign.calendar} />
    </>
  );
}
