import { Dices, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { settledEntries } from '#shared/views/journal';
import { undo, useLastStep } from '../store';
import { Button, Notice, Text } from '../ui';
import styles from './Prompts.module.css';

/** What came of letting the dice settle an encounter, until the GM does something else. */
export function Settled(): ReactNode {
  const step = useLastStep();
  const [closed, close] = useState<typeof step>(null);
  const type = step?.command.type;
  if (!step || step === closed || (type !== 'settleEncounter' && type !== 'settleFight')) return null;
  const told = settledEntries(step.entries);
  return (
    <section className={styles.arrival} aria-label="Settled by the dice">
      <Notice
        icon={Dices}
        tone={told.some(({ kind }) => kind === 'death') ? 'bad' : 'accent'}
        title="The dice have settled it"
        actions={
          <>
            <Button size="small" icon={Undo2} onPress={() => undo()}>
              Take it back
            </Button>
            <Button size="small" onPress={() => close(step)}>
              Close
            </Button>
          </>
        }
      >
        {told.map(({ kind, text, consequences }, index) => (
          <Text key={index} as="p" strong={kind === 'death'}>
            {text}
            {consequences.length > 0 && <Text tone="soft"> · {consequences.join(' · ')}</Text>}
          </Text>
        ))}
      </Notice>
    </section>
  );
}
