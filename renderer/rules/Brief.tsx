import { type ReactNode, useState } from 'react';
import { rulebook } from '#shared/content';
import { titled } from '#shared/core';
import type { RuleSource } from '#shared/model';
import { useCampaign } from '../store';
import { Badge, Panel, Row, SearchField, Stack, Text, type Tone } from '../ui';
import styles from './Rules.module.css';

const TONES: Record<RuleSource, Tone> = {
  printed: 'neutral',
  borrowed: 'warn',
  default: 'info',
  switch: 'accent',
};

export function Brief(): ReactNode {
  const { ruleset, rules } = useCampaign(({ ruleset, rules }) => ({ ruleset, rules }));
  const [query, setQuery] = useState('');
  const matches = (text: string): boolean => text.toLowerCase().includes(query.trim().toLowerCase());
  const book = rulebook([ruleset], rules);
  const borrows = book.some(({ lines }) => lines.some(([source]) => source === 'borrowed'));
  const sections = book
    .map(({ title, lines }) => ({ title, lines: lines.filter(([, text]) => matches(`${title} ${text}`)) }))
    .filter(({ lines }) => lines.length > 0);
  return (
    <Stack>
      <Row justify="between">
        <Text tone="soft" size="small">
          Printed: from the rulebook.{borrows && ' Borrowed: from Proficiency d20.'} Default: Waybook’s choice
          where the book says nothing. Switch: a house rule that you can change.
        </Text>
        <SearchField label="Find a rule" width={160} value={query} onChange={setQuery} />
      </Row>
      {sections.length === 0 && <Text tone="soft">No rule mentions that.</Text>}
      <div className={styles.sections}>
        {sections.map(({ title, lines }) => (
          <Panel key={title} title={title}>
            <ul className={styles.lines}>
              {lines.map(([source, text]) => (
                <li key={text}>
                  <Badge tone={TONES[source]}>{titled(source)}</Badge>
                  <span>{text}</span>
                </li>
              ))}
            </ul>
          </Panel>
        ))}
      </div>
    </Stack>
  );
}
