import { Dices, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isWaiting } from '#shared/rules/engine';
import { hasTravellers } from '#shared/rules/party';
import { settledEntries } from '#shared/views/journal';
import { undo, useCampaign } from '../store';
import { Button, Notice, Text } from '../ui';
import { act, useSettlingStep } from '../widgets';
import styles from './Prompts.module.css';

/** What came of letting the dice settle an encounter, until the GM does something else. */
export function Settled(): ReactNode {
  const step = useSettlingStep();
  const [closed, close] = useState<typeof step>(null);
  const mayGoOn = useCampaign(
    (campaign) => campaign.passage !== null && !isWaiting(campaign) && hasTravellers(campaign),
  );
  if (!step || step === closed) return null;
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
            {mayGoOn ? (
              <Button size="small" variant="primary" keyHint="C" onPress={() => act({ type: 'resume' })}>
                Continue
              </Button>
            ) : (
              <Button size="small" onPress={() => close(step)}>
                Close
              </Button>
            )}
          </>
        }
      >
        {told.map(({ kind, text, consequences }, index) => (
          <div key={index}>
            <Text strong={kind === 'death'}>{text}</Text>
            {consequences.map((line) => (
              <Text key={line} as="div" size="small">
                {line}
              </Text>
            ))}
          </div>
        ))}
      </Notice>
    </section>
  );
}
