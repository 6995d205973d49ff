import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { CampaignHead } from '#shared/io/file';
import { formatSavedAt, useStorage } from '../store';
import { Button, Card, Dialog, Grid, Text } from '../ui';

function Side({ title, head }: { title: string; head: CampaignHead }): ReactNode {
  return (
    <Card title={title}>
      <Text strong>{head.name}</Text>
      <Text tone="soft" as="div">
        <div>{head.date}</div>
        <div>{counted(head.entryCount, 'journal entry', 'journal entries')}</div>
        <div>Saved {formatSavedAt(head.savedAt)}</div>
      </Text>
    </Card>
  );
}

export function ClashDialog(): ReactNode {
  const clash = useStorage((state) => state.clash);
  if (!clash) return null;
  return (
    <Dialog
      title="You already have this campaign"
      onClose={() => clash.answer('cancel')}
      actions={
        <>
          <Button variant="quiet" onPress={() => clash.answer('cancel')}>
            Cancel
          </Button>
          <Button onPress={() => clash.answer('replace')}>Replace</Button>
          <Button variant="primary" autoFocus onPress={() => clash.answer('keepBoth')}>
            Keep both
          </Button>
        </>
      }
    >
      <Grid fit>
        <Side title="Yours" head={clash.held} />
        <Side title="In the file" head={clash.incoming} />
      </Grid>
      <Text as="p" tone="soft">
        If you replace yours, it is backed up first.
      </Text>
    </Dialog>
  );
}
