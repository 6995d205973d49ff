import { Diff } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Giving, termInWords, termsOf } from '#shared/rules/tables';
import { Badge } from '../../ui';

export function GivingBadges({ row }: { row: Giving }): ReactNode {
  return termsOf(row).map((term) => (
    <Badge key={termInWords(term)} tone={term.side === 'gives' ? 'good' : 'warn'} icon={Diff}>
      {termInWords(term)}
    </Badge>
  ));
}
