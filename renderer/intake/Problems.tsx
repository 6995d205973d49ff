import { useState, type ReactNode } from 'react';
import type { Problem as ImportProblem } from '#shared/io/import';
import type { Mend } from '#shared/rules/tables';
import { Button, LinkButton, Notice, Stack, type Tone } from '../ui';

type Problem = Pick<ImportProblem, 'kind' | 'message' | 'mends'>;

const TONES: Partial<Record<Problem['kind'], Tone>> = { shared: 'info', guess: 'info' };

interface ProblemsProps {
  problems: readonly Problem[];
  onMend?: (mend: Mend) => void;
  /** How many show before the GM asks for the rest. One more takes no more room than the link would. */
  most?: number;
}

/** What is wrong with a table or a file, each with its one-click mends. */
export function Problems({ problems, onMend, most = 3 }: ProblemsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (problems.length === 0) return null;
  const shown = showsAll || problems.length === most + 1 ? problems : problems.slice(0, most);
  return (
    <Stack gap={1} role="group" aria-label="Problems">
      {shown.map(({ kind, message, mends = [] }, index) => (
        <Notice
          key={index}
          tone={TONES[kind] ?? 'warn'}
          actions={
            mends.length > 0 &&
            mends.map((mend) => (
              <Button key={mend.label} size="small" onPress={() => onMend?.(mend)}>
                {mend.label}
              </Button>
            ))
          }
        >
          {message}
        </Notice>
      ))}
      {shown.length < problems.length && (
        <div>
          <LinkButton onPress={() => setShowsAll(true)}>
            Show {problems.length - shown.length} more
          </LinkButton>
        </div>
      )}
    </Stack>
  );
}
