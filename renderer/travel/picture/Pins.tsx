import { Biohazard, Coins, Skull, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { counted, dayOf, formatTime } from '#shared/core';
import type { Mark } from '#shared/model';
import { formatDistance } from '#shared/world';
import { useCampaign } from '../../store';
import { Popover, Stack, Text } from '../../ui';
import { pinsOf, type Layout } from './layout';
import styles from './Picture.module.css';

/** Gravest first: a shared pin shows the gravest of its marks. */
const LOOKS = [
  { kind: 'death', Icon: Skull, tone: 'bad' },
  { kind: 'illness', Icon: Biohazard, tone: 'warn' },
  { kind: 'encounter', Icon: Swords, tone: 'neutral' },
  { kind: 'unpaidFare', Icon: Coins, tone: 'neutral' },
] as const;

function tell({ kind, text }: Mark): string {
  if (kind === 'death') return `${text} died`;
  if (kind === 'unpaidFare') return `No fare for ${text}`;
  return kind === 'illness' ? `${text} fell ill` : text;
}

/** What happened where. */
export function Pins({ layout }: { layout: Layout }): ReactNode {
  const [all, units] = useCampaign(({ journey, rules }) => [journey.marks, rules.units] as const);
  return pinsOf(all, layout).map(({ x, marks }) => {
    const { Icon, tone } = LOOKS.find(({ kind }) => marks.some((mark) => mark.kind === kind)) ?? LOOKS[2];
    const label = `${counted(marks.length, 'event')} at ${formatDistance(marks[0]?.miles ?? 0, units)}`;
    return (
      <Popover
        key={x}
        label={label}
        placement="bottom"
        trigger={
          <Button className={styles.pin} style={{ left: x }} data-tone={tone} aria-label={label}>
            <Icon size={12} aria-hidden />
            {marks.length > 1 && <sup>{marks.length}</sup>}
          </Button>
        }
      >
        <Stack gap={2} className={styles.events}>
          {marks.map((mark, index) => (
            <div key={index}>
              <Text as="div" size="small" tone="faint">
                Day {dayOf(mark.at)}, {formatTime(mark.at)}
              </Text>
              {tell(mark)}
            </div>
          ))}
        </Stack>
      </Popover>
    );
  });
}
