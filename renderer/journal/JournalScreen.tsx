import { Bookmark, BookOpenText, Feather, FileSpreadsheet } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { inOrderOfTime, journalCsv } from '#shared/views/journal';
import { useCampaign, useJournal } from '../store';
import { Button, goTo, ProgressBar, Screen, Tabs, useFocus, useRequest } from '../ui';
import { act, saveText } from '../widgets';
import { EntriesTab } from './EntriesTab';
import { NotesTab } from './NotesTab';
import { RecapDialog } from './RecapDialog';
import { writeNote } from './writing';

export function JournalScreen(): ReactNode {
  const campaign = useCampaign();
  const { entries, loading, total } = useJournal();
  const ordered = useMemo(() => inOrderOfTime(entries), [entries]);
  const { tab } = useFocus();
  const recap = useRequest('recap');
  // An export of a journal that is still loading would lack its beginning.
  const cannotExport = loading || total === 0;
  return (
    <Screen
      fill={tab !== 'notes'}
      title="Journal"
      actions={
        <>
          <Button icon={Bookmark} onPress={() => act({ type: 'startSession' })}>
            Start game session {campaign.session + 1}
          </Button>
          <Button
            icon={BookOpenText}
            isDisabled={cannotExport}
            onPress={() => goTo('journal', { tab, what: 'recap' })}
          >
            Recap…
          </Button>
          <Button
            icon={FileSpreadsheet}
            isDisabled={cannotExport}
            onPress={() => void saveText(`${campaign.name} journal.csv`, journalCsv(campaign, entries))}
          >
            Save as CSV…
          </Button>
          <Button variant="primary" icon={Feather} keyHint="N" onPress={writeNote}>
            Write a note
          </Button>
        </>
      }
    >
      {loading && <ProgressBar label="Reading earlier entries" value={entries.length / total} />}
      <Tabs
        label="Journal"
        value={tab}
        onChange={(id) => goTo('journal', { tab: id })}
        tabs={[
          { id: 'entries', label: 'Entries', content: <EntriesTab entries={ordered} /> },
          { id: 'notes', label: 'Notes on characters and places', content: <NotesTab /> },
        ]}
      />
      {recap.isOpen && !cannotExport && <RecapDialog entries={entries} onClose={recap.onClose} />}
    </Screen>
  );
}
