import { Ellipsis, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { counted, itemAt, type ListEdit, sum } from '#shared/core';
import type { Calendar, Month } from '#shared/model';
import { leapsOf, nextLeapYears } from '#shared/rules/time';
import { dispatch } from '../../store';
import {
  Button,
  type CommitResult,
  Disclosure,
  enterField,
  IconButton,
  NumberField,
  optionsOf,
  Popover,
  Row,
  Select,
  Stack,
  Text,
  TextField,
} from '../../ui';
import { act, AddButton, type ListRow, ListTable } from '../../widgets';

const KINDS = [
  { label: 'Month', isFestival: false, isOutsideWeek: false },
  { label: 'Festival', isFestival: true, isOutsideWeek: false },
  { label: 'Festival, no weekday', isFestival: true, isOutsideWeek: true },
  { label: 'Month, no weekdays', isFestival: false, isOutsideWeek: true },
];

export const byIndex = (names: string[]): { value: number; label: string }[] =>
  names.map((label, value) => ({ value, label }));

const editMonths = (edit: ListEdit<Month>): CommitResult => dispatch({ type: 'editMonths', edit });

function KindSelect({ item, index }: ListRow<Month>): ReactNode {
  const { isFestival = false, isOutsideWeek = false } = item;
  function choose(at: number): void {
    const { label: _, ...changes } = itemAt(KINDS, at);
    act({ type: 'editMonths', edit: { verb: 'change', at: index, changes } });
  }
  return (
    <Select
      label={`Kind of ${item.name}`}
      hideLabel
      options={byIndex(KINDS.map(({ label }) => label))}
      value={KINDS.findIndex(
        (kind) => kind.isFestival === isFestival && kind.isOutsideWeek === isOutsideWeek,
      )}
      onChange={choose}
    />
  );
}

interface MoreProps {
  row: ListRow<Month>;
  weekdays: string[];
  onAdded: (at: number) => void;
}

/** What few calendars need. */
function MoreOfMonth({ row, weekdays, onAdded }: MoreProps): ReactNode {
  const { item, index, change } = row;
  const festival = {
    name: 'Festival',
    days: 1,
    seasonId: item.seasonId,
    isFestival: true,
    isOutsideWeek: true,
  };
  const label = `More about ${item.name}`;
  return (
    <Popover label={label} placement="bottom end" trigger={<IconButton icon={Ellipsis} label={label} />}>
      {(close) => (
        <Stack gap={2}>
          <Button
            icon={Plus}
            onPress={() => {
              if (!act({ type: 'editMonths', edit: { verb: 'add', at: index + 1, items: [festival] } }))
                return;
              flushSync(close);
              onAdded(index + 1);
            }}
          >
            Add a festival after it
          </Button>
          <NumberField
            label="Its season begins on day"
            allowsEmpty
            placeholder={String(item.firstNumber ?? 1)}
            value={item.seasonFrom ?? null}
            onCommit={(day) => change({ seasonFrom: day ?? 1 })}
          />
          <NumberField
            label="Its days are numbered from"
            allowsEmpty
            placeholder="1"
            value={item.firstNumber ?? null}
            onCommit={(day) => change({ firstNumber: day ?? 1 })}
          />
          {weekdays.length > 0 && !item.isOutsideWeek && (
            <Select<number | null>
              label="It begins on"
              options={[{ value: null, label: 'Whichever day comes' }, ...byIndex(weekdays)]}
              value={typeof item.firstWeekday === 'number' ? item.firstWeekday % weekdays.length : null}
              onChange={(firstWeekday) => change({ firstWeekday })}
            />
          )}
        </Stack>
      )}
    </Popover>
  );
}

/** "12 months, 5 festivals, 365 days". */
export function yearInWords({ months }: Calendar): string {
  const festivals = months.filter(({ isFestival }) => isFestival).length;
  const whole = months.filter(({ isFestival, name }, index) => {
    const before = months.slice(0, index).findLast((month) => !month.isFestival);
    return !isFestival && name !== before?.name;
  });
  const parts = [counted(whole.length, 'month'), festivals > 0 && counted(festivals, 'festival')];
  return [...parts, counted(sum(months.map(({ days }) => days)), 'day')].filter(Boolean).join(', ');
}

export function MonthsEditor({ calendar }: { calendar: Calendar }): ReactNode {
  const { months, seasons, weekdays } = calendar;
  const { days } = months.findLast(({ isFestival }) => !isFestival) ?? { days: 30 };
  const { seasonId } = itemAt(months, months.length - 1);
  // Rows go by their place in the list, so one that is put among them brings no new field to be found by.
  const names = useRef<(HTMLInputElement | null)[]>([]);
  return (
    <Disclosure title="Months and festivals" summary={yearInWords(calendar)}>
      <ListTable
        label="Months"
        items={months}
        onEdit={editMonths}
        keepsOne
        movable
        wide={['Name', 'Kind', 'Season']}
        columns={{
          Name: ({ field, index }) => (
            <TextField
              {...field('name', `Name of month ${index + 1}`)}
              ref={(input) => void (names.current[index] = input)}
            />
          ),
          Days: ({ field, item }) => <NumberField {...field('days', `Days in ${item.name}`)} width={50} />,
          Kind: (row) => <KindSelect {...row} />,
          Season: ({ choice, item }) => (
            <Select {...choice('seasonId', `Season of ${item.name}`)} options={optionsOf(seasons)} />
          ),
          More: (row) => (
            <MoreOfMonth row={row} weekdays={weekdays} onAdded={(at) => enterField(names.current[at])} />
          ),
        }}
      />
      <Row>
        <AddButton onEdit={editMonths} blank={() => ({ name: `Month ${months.length + 1}`, days, seasonId })}>
          Add a month
        </AddButton>
        <Text size="small" tone="faint">
          To put a festival after a month, look under its More.
        </Text>
      </Row>
    </Disclosure>
  );
}

type LeapRow = ReturnType<typeof leapsOf>[number] & { name: string };

export function LeapsEditor({ calendar, year }: { calendar: Calendar; year: number }): ReactNode {
  const { months } = calendar;
  const leaps = leapsOf(calendar).map((leap) => ({
    ...leap,
    name: `the leap rule of ${months[leap.month]?.name}`,
  }));
  const onEdit = (edit: ListEdit<Omit<LeapRow, 'name'>>): CommitResult =>
    dispatch({ type: 'editLeaps', edit });
  const empty = months.findIndex(({ days, leaps }) => days === 0 && !leaps);
  return (
    <Disclosure title="Leap years" summary={leaps.length > 0 ? counted(leaps.length, 'rule') : 'None'}>
      <ListTable<LeapRow>
        label="Leap rules"
        items={leaps}
        onEdit={onEdit}
        wide={['Month or festival', 'In years']}
        columns={{
          'Month or festival': ({ choice, index }) => (
            <Select
              {...choice('month', `Month of leap rule ${index + 1}`)}
              options={byIndex(months.map(({ name }) => name))}
            />
          ),
          Gains: ({ field, item }) => (
            <NumberField {...field('days', `Days of ${item.name}`)} showSign width={50} />
          ),
          'In years': ({ field, item }) => <TextField {...field('years', `Years of ${item.name}`)} />,
          Next: ({ item }) => <Text tone="soft">{nextLeapYears(calendar, item, year, 3).join(', ')}</Text>,
        }}
      />
      <Text as="p" size="small" tone="faint">
        Type 4 for every fourth year, or 4+1 for the year after each. A ! leaves years out: 400,!100,4 is
        every fourth year, but not every hundredth, unless it is a four-hundredth. For a festival that comes
        only in leap years, give it 0 days above and let it gain them here.
      </Text>
      <Row>
        <AddButton
          onEdit={onEdit}
          blank={() => ({ month: empty < 0 ? months.length - 1 : empty, years: '4', days: 1 })}
        >
          Add a leap rule
        </AddButton>
      </Row>
    </Disclosure>
  );
}
