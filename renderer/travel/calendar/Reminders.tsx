import { Bell } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { DAY, dayOf, HOUR } from '#shared/core';
import type { Reminder } from '#shared/model';
import { plotsOf } from '#shared/rules/plots';
import { useCampaign, useKept } from '../../store';
import { enterField, Panel, useShowMore } from '../../ui';
import { Plot } from '../plots/Plot';
import { type Draft, ReminderForm } from '../plots/ReminderForm';

const PLOTS_AT_A_TIME = 30;

export function Reminders({ day, onDay }: { day: number; onDay: (day: number) => void }): ReactNode {
  const reminders = useCampaign((campaign) => campaign.reminders);
  const setOut = useCampaign(({ rules }) => rules.day.setOut);
  const [draft, setDraft] = useKept<Draft>('reminder', { text: '', hour: setOut });
  const [plots, more] = useShowMore(plotsOf(reminders), PLOTS_AT_A_TIME);
  const field = useRef<HTMLInputElement>(null);

  function begin(fields: Omit<Draft, 'hour'>, at: number): void {
    setDraft({ ...fields, hour: Math.floor((at % DAY) / HOUR) });
    onDay(dayOf(at));
    enterField(field.current);
  }

  const edit = ({ id, at, plot: _plot, ...fields }: Reminder): void => begin({ ...fields, editedId: id }, at);
  const follow = ({ id, at }: Reminder): void => begin({ text: '', follows: id }, at + DAY);

  return (
    <Panel title="Reminders and plots" icon={Bell} subtitle="Each stops the clock.">
      <ReminderForm ref={field} draft={draft} onDraft={setDraft} day={day} onDay={onDay} />
      {plots.map((stages) => (
        <Plot key={stages[0].plot?.id ?? stages[0].id} stages={stages} onEdit={edit} onFollow={follow} />
      ))}
      {more}
    </Panel>
  );
}
