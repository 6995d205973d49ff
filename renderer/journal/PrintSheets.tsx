import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { sheetsPage } from '#shared/views/journal';
import { currentCampaign } from '../store';
import { Button, goTo, useRequest } from '../ui';
import { PageDialog } from './PageDialog';

export function PrintSheets(): ReactNode {
  const { isOpen, onClose } = useRequest('print');
  return (
    <>
      <Button icon={Printer} onPress={() => goTo('party', { what: 'print' })}>
        Print sheets…
      </Button>
      {isOpen && (
        <PageDialog
          title="The party’s sheets"
          page={sheetsPage(currentCampaign())}
          fileName={`${currentCampaign().name} sheets`}
          onClose={onClose}
        />
      )}
    </>
  );
}
