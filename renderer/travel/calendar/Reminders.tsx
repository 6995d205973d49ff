import { Bell } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { DAY, dayOf, HOUR } from '#shared/core';
import type { Reminder } from '#shared/model';
import { plotsOf } from '#shared/rules/plots';
import { useCampaign, useKept } from '../../store';
import { enterField, Panel, useShowMore } from '../../ui';
import { Plot } from '../plots/Plot';
import { type Draft, ReminderForm } from '../plots/ReminderForm';

const PLOTS_AT_A_TIME = 30;
const FREE: ReadonlyMap<string, number> = new Map();

type Stages = [Reminder, ...Reminder[]];
const keyOf = ([first]: Stages): string => first.plot?.id ?? first.id;

export function Reminders({ day, onDay }: { day: number; onDay: (day: number) => void }): ReactNode {
  const reminders = useCampaign((campaign) => campaign.reminders);
  const setOut = useCampaign(({ rules }) => rules.day.setOut);
  const [draft, setDraft] = useKept<Draft>('reminder', { text: '', hour: setOut });
  // The order is held under the mouse, or a second press of + would delay whatever had taken the plot's place.
  const [held, hold] = useState(FREE);
  const placeOf = (stages: Stages): number => held.get(keyOf(stages)) ?? held.size;
  const sorted = plotsOf(reminders).sort((a, b) => placeOf(a) - placeOf(b));
  const [plots, more] = useShowMore(sorted, PLOTS_AT_A_TIME);
  const field = useRef<HTMLInputElement>(null);

  function begin(fields: Omit<Draft, 'hour'>, at: number): void {
    setDraft({ ...fields, hour: Math.floor((at % DAY) / HOUR) });
    onDay(dayOf(at));
    enterField(field.current);
  }

  const edit = ({ id, at, plot: _plot, ...fields }: Reminder): void => begin({ ...fields, editedId: id }, at);
  const follow = ({ id, at }: Reminder, text = ''): void => begin({ text, follows: id }, at + DAY);
  // Words that were typed before the stage was asked for are its words.
  const followWithTyping = (stage: Reminder): void => follow(stage, draft.editedId ? '' : draft.text);

  return (
    <Panel title="Reminders and plots" icon={Bell} subtitle="Each stops the clock.">
      <ReminderForm ref={field} draft={draft} onDraft={setDraft} day={day} onDay={onDay} onFollow={follow} />
      <div
        style={{ display: 'contents' }}
        onPointerEnter={() => hold(new Map(plots.map((stages, at) => [keyOf(stages), at])))}
        onPointerLeave={() => hold(FREE)}
      >
        {plots.map((stages) => (
          <Plot key={keyOf(stages)} stages={stages} onEdit={edit} onFollow={followWithTyping} />
        ))}
      </div>
      {more}
    </Panel>
  );
}
