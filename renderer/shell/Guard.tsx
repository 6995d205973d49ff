import { LifeBuoy, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorBoundary, getErrorMessage, type FallbackProps } from 'react-error-boundary';
import { useOpenCampaign } from '../store';
import { Button, EmptyState, Text } from '../ui';
import { runAction } from './actions';

/** Keeps a fault in one part of the window from taking the rest, and tries again when the campaign changes. */
export function Guard({ part, children }: { part: string; children: ReactNode }): ReactNode {
  const campaign = useOpenCampaign();

  function wayBack({ error, resetErrorBoundary }: FallbackProps): ReactNode {
    const actions = (
      <>
        <Button variant="primary" icon={RotateCw} onPress={() => resetErrorBoundary()}>
          Try again
        </Button>
        {campaign && (
          <>
            <Button onPress={() => runAction('undo')}>Take back the last step</Button>
            <Button onPress={() => runAction('export')}>Export a copy</Button>
            <Button onPress={() => runAction('allCampaigns')}>All campaigns</Button>
          </>
        )}
      </>
    );
    return (
      <div role="alert">
        <EmptyState icon={LifeBuoy} title={`${part} could not be shown`} actions={actions}>
          <p>The fault is Waybook’s, and it has changed nothing in your campaign.</p>
          <Text tone="faint" size="small">
            {getErrorMessage(error)}
          </Text>
        </EmptyState>
      </div>
    );
  }

  return (
    <ErrorBoundary resetKeys={[campaign]} fallbackRender={wayBack}>
      {children}
    </ErrorBoundary>
  );
}
