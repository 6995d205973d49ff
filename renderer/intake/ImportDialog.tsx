import { useState, type ReactNode } from 'react';
import { counted, type Refusal } from '#shared/core';
import { Button, CancelButton, Dialog, endForm, LinkButton, ProgressBar, Spacer, Text } from '../ui';
import styles from './Intake.module.css';
import type { Intake } from './useIntake';

interface ImportDialogProps {
  /** Left out where it depends on what is brought. */
  noun?: 'table' | 'creature' | 'character' | 'calendar';
  /** How many are chosen. */
  count: number;
  /** What is chosen, where a count does not say it: "3 places and 2 ways". */
  chosen?: string;
  title?: string;
  intake: Intake;
  onKeep: () => Refusal | undefined;
  onClose: () => void;
  children: ReactNode;
}

export function ImportDialog({
  noun,
  count,
  chosen,
  intake,
  onKeep,
  ...dialog
}: ImportDialogProps): ReactNode {
  const [refusal, setRefusal] = useState<Refusal>();
  const what = count === 0 ? noun && `${noun}s` : (chosen ?? (noun && counted(count, noun)));

  function keep(): void {
    const refused = onKeep();
    setRefusal(refused);
    if (!refused) endForm();
  }

  return (
    <Dialog
      title={`Import ${noun}s`}
      size="large"
      {...dialog}
      actions={
        <>
          {intake.work ? (
            <div className={styles.work}>
              <ProgressBar label="Reading…" value={intake.work.done} />
              <LinkButton onPress={intake.work.stop}>Stop</LinkButton>
            </div>
          ) : (
            <div role="status">
              <Text tone={refusal ? 'bad' : 'faint'}>
                {refusal?.message ?? 'Nothing changes until you import.'}
              </Text>
            </div>
          )}
          <Spacer />
          <CancelButton />
          <Button
            variant="primary"
            isDisabled={count === 0 || Boolean(intake.work ?? intake.failure)}
            onPress={keep}
          >
            Import {what}
          </Button>
        </>
      }
    />
  );
}
