import { type ReactNode, useRef } from 'react';
import { type Ending, endingSchema } from '#shared/model';
import { useKept } from '../store';
import { Button, Row, TextField } from '../ui';
import { ENCOUNTER_KEYS as KEYS } from './keys';

const NAMES: Record<Ending, string> = { fought: 'Fought', talked: 'Talked', avoided: 'Avoided' };

/** What the GM has typed of the outcome of the encounter with this title. */
export function useTrackerOutcome(title: string): ReturnType<typeof useKept<string>> {
  return useKept('outcome in the tracker', '', title);
}

interface EndingsProps {
  outcome: string;
  onOutcome: (outcome: string) => void;
  onEnd: (ending: Ending) => void;
  onDismiss: () => void;
  /** The keys to show, for which the caller listens. */
  keys: (Ending | 'dismiss')[];
}

/** Ends an encounter in one click, with a line on what came of it if the GM has typed one. */
export function Endings({ outcome, onOutcome, onEnd, onDismiss, keys }: EndingsProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const hint = (name: Ending | 'dismiss'): string | undefined =>
    keys.includes(name) ? KEYS[name].key : undefined;
  return (
    <Row gap={1} role="group" aria-label="How it ends">
      <div style={{ flex: '1 1 150px' }}>
        <TextField
          hideLabel
          label="Outcome, which the players may read"
          placeholder="Outcome, for the players"
          value={outcome}
          onDraft={onOutcome}
          ref={field}
          // So that the next key ends the encounter.
          onCommit={() => field.current?.blur()}
        />
      </div>
      {endingSchema.options.map((ending) => (
        <Button key={ending} size="small" keyHint={hint(ending)} onPress={() => onEnd(ending)}>
          {NAMES[ending]}
        </Button>
      ))}
      <Button size="small" variant="quiet" keyHint={hint('dismiss')} onPress={onDismiss}>
        Never happened
      </Button>
    </Row>
  );
}
