import { Diff } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Giving, termInWords, termsOf } from '#shared/rules/tables';
import { Badge } from '../../ui';

export function GivingBadges({ row }: { row: Giving }): ReactNode {
  const terms = [
    ...termsOf(row).map((term) => ({ side: term.side, words: termInWords(term) })),
    ...(row.gear ?? []).map(({ name, count }) => ({
      side: 'gives',
      words: `gives ${name}${count === '1' ? '' : ` ×${count}`}`,
    })),
  ];
  return terms.map(({ side, words }, index) => (
    <Badge key={index} tone={side === 'gives' ? 'good' : 'warn'} icon={Diff}>
      {words}
    </Badge>
  ));
}
