import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, goTo } from '../ui';

/** Stands in for a screen that needs characters. */
export function NobodyYet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <EmptyState
      icon={Users}
      title={title}
      actions={
        <Button variant="primary" onPress={() => goTo('party')}>
          Go to the party
        </Button>
      }
    >
      {children}
    </EmptyState>
  );
}
