import { Bookmark, BookOpen, BookOpenText, Feather, FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { journalCsv } from '#shared/views/journal';
import { currentCampaign, useCampaign, useJournal } from '../store';
import { Button, goTo, ProgressBar, Screen, useFocus, useRequest } from '../ui';
import { act, saveFile, type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { EntriesTab } from './EntriesTab';
import { NotesTab } from './NotesTab';
import { RecapDialog } from './RecapDialog';
import { writeNote } from './writing';

const TABS: ScreenTab[] = [
  { id: 'entries', label: 'Entries', content: <EntriesTab /> },
  { id: 'notes', label: 'Notes on characters and places', content: <NotesTab /> },
];

function JournalScreen(): ReactNode {
  const session = useCampaign((campaign) => campaign.session);
  const { entries, loading, total } = useJournal();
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
            Start game session {session + 1}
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
            onPress={() =>
              void saveFile(`${currentCampaign().name} journal.csv`, journalCsv(currentCampaign(), entries))
            }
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
      <ScreenTabs label="Journal" tabs={TABS} />
      {recap.isOpen && !cannotExport && <RecapDialog entries={entries} onClose={recap.onClose} />}
    </Screen>
  );
}

export const journalScreen: ScreenSpec = {
  label: 'Journal',
  icon: BookOpen,
  View: JournalScreen,
  isWide: true,
  tabs: TABS,
  dialogs: [{ id: 'recap', label: 'Recap…', icon: BookOpenText, words: 'summary story print' }],
};
