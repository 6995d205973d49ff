import { Bell } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { DAY } from '#shared/core';
import type { Reminder } from '#shared/model';
import { plotsOf } from '#shared/rules/plots';
import { useCampaign } from '../../store';
import { enterField, Panel, useShowMore } from '../../ui';
import { ChangeReminder } from '../plots/ChangeReminder';
import { Plot } from '../plots/Plot';
import { dayAndHourOf, type DraftProps } from '../plots/ReminderFields';
import { type NewReminder, ReminderForm } from '../plots/ReminderForm';

const PLOTS_AT_A_TIME = 30;
const FREE: ReadonlyMap<string, number> = new Map();

type Stages = [Reminder, ...Reminder[]];
const keyOf = ([first]: Stages): string => first.plot?.id ?? first.id;

export function Reminders({ draft, change }: DraftProps<NewReminder>): ReactNode {
  const reminders = useCampaign((campaign) => campaign.reminders);
  const [edited, edit] = useState<Reminder>();
  // The order is held under the mouse, or a second press of + would delay whatever had taken the plot's place.
  const [held, hold] = useState(FREE);
  const placeOf = (stages: Stages): number => held.get(keyOf(stages)) ?? held.size;
  const sorted = plotsOf(reminders).sort((a, b) => placeOf(a) - placeOf(b));
  const [plots, more] = useShowMore(sorted, PLOTS_AT_A_TIME);
  const field = useRef<HTMLInputElement>(null);

  /** Whatever was typed before the stage was asked for is part of it, and so is a later day that was picked for it. */
  function follow({ id, at }: Reminder): void {
    const next = dayAndHourOf(at + DAY);
    change({ follows: id, ...(!(draft.text && draft.day >= next.day) && next) });
    enterField(field.current);
  }

  return (
    <Panel title="Reminders and plots" icon={Bell} subtitle="Each stops the clock.">
      <ReminderForm ref={field} draft={draft} change={change} />
      <div
        style={{ display: 'contents' }}
        onPointerEnter={() => hold(new Map(plots.map((stages, at) => [keyOf(stages), at])))}
        onPointerLeave={() => hold(FREE)}
      >
        {plots.map((stages) => (
          <Plot key={keyOf(stages)} stages={stages} onEdit={edit} onFollow={follow} />
        ))}
      </div>
      {more}
      {edited && <ChangeReminder reminder={edited} onClose={() => edit(undefined)} />}
    </Panel>
  );
}
