import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, formatTime } from '#shared/core';
import type { Pin } from '#shared/views/journal';
import { IconButton, Markdown, Text, useKeys } from '../../ui';
import { TRAVEL_KEYS } from './keys';
import { letGo } from './picking';
import styles from './TravelMap.module.css';

/** The journal's entries behind a pin. */
export function Happened({ pin }: { pin: Pin }): ReactNode {
  useKeys({ ESCAPE: letGo });
  return (
    <section className={styles.picked} aria-label="What happened there">
      <header>
        <h2>What happened there</h2>
        <IconButton icon={X} size="small" label="Close" keyHint={TRAVEL_KEYS.letGo.key} onPress={letGo} />
      </header>
      {pin.entries.map(({ at, kind, text, group, consequences }, index) => (
        <div key={index}>
          <Text size="small" tone="faint">
            Day {dayOf(at)}, {formatTime(at)} {group && `· ${group.name} `}
          </Text>
          {kind === 'note' ? <Markdown>{text}</Markdown> : [text, ...consequences].join(' · ')}
        </div>
      ))}
    </section>
  );
}
