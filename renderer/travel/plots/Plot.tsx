import {
  CalendarMinus,
  CalendarPlus,
  ListPlus,
  Minus,
  OctagonX,
  Pencil,
  Plus,
  Trash2,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, formatTime } from '#shared/core';
import type { Campaign, Reminder } from '#shared/model';
import { effectInWords } from '#shared/rules/plots';
import { dayAndDate, repeatInWords } from '#shared/rules/time';
import { dispatch, useCampaign } from '../../store';
import { IconButton, MenuButton, type MenuItem, Row, Stack, Text, TextField, useShowMore } from '../../ui';
import { act } from '../../widgets';
import styles from './Plots.module.css';

const STAGES_AT_A_TIME = 20;

interface Handlers {
  onEdit: (reminder: Reminder) => void;
  onFollow: (reminder: Reminder) => void;
}

function whenOf({ calendar }: Campaign, { at, isDeadline, repeats }: Reminder): string {
  const then = repeats ? `, then ${repeatInWords(calendar, repeats)}` : '';
  return `${isDeadline ? 'Deadline: ' : ''}${formatTime(at)} on ${dayAndDate(calendar, at)}${then}`;
}

function Stage({ stage, onEdit, onFollow }: Handlers & { stage: Reminder }): ReactNode {
  const { id, text, at } = stage;
  const when = useCampaign((campaign) => whenOf(campaign, stage));
  const effects = useCampaign((campaign) => stage.effects?.map((effect) => effectInWords(campaign, effect)));
  const which = `the reminder of day ${dayOf(at)}`;
  const move = (days: number) => () => act({ type: 'moveReminder', id, days });
  const items: MenuItem[] = [
    {
      label: 'Add a stage after it',
      description: stage.plot ? undefined : 'Stages make a plot, and move together',
      icon: ListPlus,
      onAction: () => onFollow(stage),
    },
    { label: 'Make it happen now', icon: Zap, onAction: () => act({ type: 'raiseReminder', id }) },
    { label: 'Hasten by 7 days', icon: CalendarMinus, onAction: move(-7) },
    { label: 'Delay by 7 days', icon: CalendarPlus, onAction: move(7) },
    { label: 'Remove', icon: Trash2, isDanger: true, onAction: () => act({ type: 'removeReminder', id }) },
  ];
  return (
    <Stack gap={0}>
      <Text dir="auto">{text}</Text>
      {effects?.map((words, index) => (
        <Text key={index} size="small" tone="accent">
          {words}
        </Text>
      ))}
      <Row gap={0} wrap={false}>
        <Text size="small" tone="faint" className={styles.when}>
          {when}
        </Text>
        <IconButton size="small" icon={Minus} repeats label={`Hasten ${which} by a day`} onPress={move(-1)} />
        <IconButton size="small" icon={Plus} repeats label={`Delay ${which} by a day`} onPress={move(1)} />
        <IconButton size="small" icon={Pencil} label={`Change ${which}`} onPress={() => onEdit(stage)} />
        <MenuButton size="small" hideLabel label={`More for ${which}`} items={items} />
      </Row>
    </Stack>
  );
}

/** A plot's stages under its name, or a lone reminder. */
export function Plot({ stages, ...handlers }: Handlers & { stages: [Reminder, ...Reminder[]] }): ReactNode {
  const [{ plot }] = stages;
  const [shown, more] = useShowMore(stages, STAGES_AT_A_TIME);
  return (
    <div className={styles.plot} role={plot && 'group'} aria-label={plot?.name}>
      {plot && (
        <Row gap={0} wrap={false}>
          <TextField
            hideLabel
            label="Name of the plot"
            className={styles.name}
            value={plot.name}
            onCommit={(name) => dispatch({ type: 'renamePlot', id: plot.id, name })}
          />
          <IconButton
            icon={ListPlus}
            label="Add a stage"
            onPress={() => handlers.onFollow(stages.at(-1) ?? stages[0])}
          />
          <IconButton
            icon={OctagonX}
            label="Stop the plot"
            onPress={() => act({ type: 'stopPlot', id: plot.id })}
          />
        </Row>
      )}
      <div className={styles.stages}>
        {shown.map((stage) => (
          <Stage key={stage.id} stage={stage} {...handlers} />
        ))}
        {more}
      </div>
    </div>
  );
}
