import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { dayOf, listed, timeOn } from '#shared/core';
import type { Rules } from '#shared/model';
import { formatDate, monthPage, moonInWords, remindersBetween, seasonOf } from '#shared/rules/time';
import { type DayLived, daysLived } from '#shared/views/journal';
import { formatDistance } from '#shared/world';
import { useCampaign, useJournal } from '../../store';
import { Button, IconButton, Panel, Stack, Text } from '../../ui';
import { MonthGrid, type Square } from './MonthGrid';

function whereInWords({ places, road, miles }: DayLived, units: Rules['units']): string[] {
  const stops = places.filter((place) => !road || place !== road.from);
  const onRoad =
    road && (road.to === undefined ? `Out of ${road.from}` : `Between ${road.from} and ${road.to}`);
  return [
    stops.length > 0 && `At ${listed(stops)}`,
    onRoad,
    miles !== undefined && formatDistance(miles, units),
  ].filter((part) => typeof part === 'string');
}

function whereInBrief({ places, road }: DayLived): string | undefined {
  if (!road) return places.at(-1);
  return road.to === undefined ? `${road.from} →` : `→ ${road.to}`;
}

interface MonthProps {
  today: number;
  /** The day of the reminder that is being written. */
  chosen: number;
  onChoose: (day: number) => void;
}

/** A month at a glance. Pressing a day tells it in full, and picks it for a reminder unless it is over. */
export function Month({ today, chosen, onChoose }: MonthProps): ReactNode {
  const campaign = useCampaign((campaign) => campaign);
  const { calendar, rules } = campaign;
  const [paged, setPaged] = useState<number>();
  const [pressed, setPressed] = useState<{ day: number; chosen: number }>();
  const told = pressed?.chosen === chosen ? pressed.day : chosen;
  const { year, name, runs } = monthPage(calendar, paged ?? today);
  const first = runs[0]?.first ?? today;
  const last = runs.reduce((day, { length }) => day + length, first - 1);
  const { entries } = useJournal(timeOn(first, 0));
  const lived = useMemo(() => daysLived(campaign, entries, first, last), [campaign, entries, first, last]);
  const reminders = remindersBetween(campaign, first, last);
  const remindersOn = (day: number): string[] =>
    reminders.filter(({ at }) => dayOf(at) === day).map(({ text }) => text.slice(0, 200));

  function inFull(day: number): string[] {
    const facts = lived.get(day);
    return [
      formatDate(calendar, timeOn(day, 0), 'long') + (day >= 1 ? `, day ${day}` : ''),
      ...(facts ? whereInWords(facts, rules.units) : []),
      facts?.weather ?? [],
      calendar.moons.map((moon) => moonInWords(moon, day)),
      remindersOn(day).map((text) => `Reminder: ${text}`),
    ].flat();
  }

  function squareOf(day: number): Square {
    const facts = lived.get(day);
    return {
      label: inFull(day).join(' · '),
      lines: facts ? [whereInBrief(facts), facts.weather] : [],
      reminders: remindersOn(day),
    };
  }

  function choose(day: number): void {
    setPressed({ day, chosen: day < today ? chosen : day });
    if (day >= today) onChoose(day);
  }

  const [date, ...rest] = told >= first && told <= last ? inFull(told) : [];
  const seasons = new Set([first, last].map((day) => seasonOf(calendar, timeOn(day, 0)).name));
  return (
    <Panel
      title={`${name} ${year} ${calendar.era}`}
      subtitle={[...seasons].join(', then ')}
      actions={
        <>
          {(today < first || today > last) && (
            <Button size="small" onPress={() => setPaged(undefined)}>
              This month
            </Button>
          )}
          <IconButton
            icon={ChevronLeft}
            label="Previous month"
            repeats
            isDisabled={first <= 1}
            onPress={() => setPaged(first - 1)}
          />
          <IconButton icon={ChevronRight} label="Next month" repeats onPress={() => setPaged(last + 1)} />
        </>
      }
    >
      <MonthGrid
        calendar={calendar}
        runs={runs}
        today={today}
        chosen={told}
        squareOf={squareOf}
        onChoose={choose}
      />
      {date && (
        <Stack gap={0} role="group" aria-label="The chosen day" style={{ overflowWrap: 'anywhere' }}>
          <Text strong>{date}</Text>
          <Text tone="soft" size="small">
            {rest.join(' · ')}
          </Text>
        </Stack>
      )}
    </Panel>
  );
}
