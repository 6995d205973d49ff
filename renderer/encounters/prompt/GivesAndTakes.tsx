import { Diff, Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PromptOf } from '#shared/model';
import { sortGains } from '#shared/play';
import { gainsInWords } from '#shared/wording';
import { offerEncounter } from '../../things';
import { Badge, Button, Row, Spacer, Text } from '../../ui';
import { act, GainsAndLosses } from '../../widgets';

interface Props {
  prompt: PromptOf<'encounter'>;
}

/** Offered before the encounter is answered, since answering it lets the day run on. */
export function OwnGains({ prompt }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Spacer />
      <Button size="small" variant="quiet" icon={Gift} onPress={() => offerEncounter(prompt)}>
        Give to…
      </Button>
      <Button size="small" variant="quiet" icon={Diff} onPress={() => setOpen(true)}>
        Gains and losses…
      </Button>
      {isOpen && <GainsAndLosses prompt={prompt} onClose={() => setOpen(false)} />}
    </>
  );
}

export function GivesAndTakes({ prompt, hasCreatures }: Props & { hasCreatures: boolean }): ReactNode {
  const { gains = {} } = prompt.encounter;
  const all = gainsInWords(gains);
  if (all.length === 0) return null;
  const dealings = hasCreatures ? gainsInWords(sortGains(gains).dealings) : [];
  const settle = { type: 'settleGains', promptId: prompt.id } as const;
  return (
    <Row role="group" aria-label="What it gives and takes">
      {all.map((words) => (
        <Badge key={words} tone={words.startsWith('+') ? 'good' : 'warn'}>
          {words}
          {dealings.includes(words) && ', if it ends in talk'}
        </Badge>
      ))}
      <Row wrap={false}>
        <Button size="small" onPress={() => act(settle)}>
          Apply now
        </Button>
        <Button size="small" onPress={() => act({ ...settle, gains: {} })}>
          Skip these
        </Button>
      </Row>
      {dealings.length === 0 && (
        <Text tone="faint" size="small">
          Accepting applies it too.
        </Text>
      )}
    </Row>
  );
}
