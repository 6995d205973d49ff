import { FileText } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Entry } from '#shared/model';
import { markdownPage, recapMarkdown, recapOf, recapScopes, safeMarkdown } from '#shared/views/journal';
import { SaveMapButton, useMapImage, useSentMap } from '../player';
import { useCampaign, useKept } from '../store';
import { Button, Row, Segmented, Select, Text, TextArea, toast } from '../ui';
import { saveFile } from '../widgets';
import { ChatPieces } from './ChatPieces';
import styles from './Journal.module.css';
import { PageDialog } from './PageDialog';

const AUDIENCES = [
  { value: 'players', label: 'The players' },
  { value: 'gm', label: 'The GM' },
] as const;

const VIEWS = [
  { value: 'page', label: 'Read' },
  { value: 'edit', label: 'Edit' },
  { value: 'chat', label: 'Copy for chat' },
] as const;

const ADVICE = {
  players:
    'Secret entries are left out, such as the meetings of a montage. Reveal one in the journal to tell it.',
  gm: 'This holds your secrets and notes.',
};

/** The GM's version of a recap, and what the journal gave when they began it. */
interface Draft {
  text: string;
  from: string;
}

export function RecapDialog({ entries, onClose }: { entries: Entry[]; onClose: () => void }): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const scopes = useMemo(() => recapScopes(entries), [entries]);
  const [chosen, setChosen] = useState(0);
  const [audience, setAudience] = useState<'players' | 'gm'>('players');
  const [view, setView] = useState<'page' | 'edit' | 'chat'>('page');
  const scope = scopes[chosen];
  const written = useMemo(
    () => (scope ? recapMarkdown(recapOf(campaign, entries, scope, audience)) : ''),
    [campaign, entries, scope, audience],
  );
  const [draft, setDraft] = useKept<Draft | null>(`recap ${audience} ${scope?.of} ${scope?.number}`, null);
  const map = useSentMap(campaign);
  const image = useMapImage(map);
  if (!scope) return null;
  const { text, from } = draft ?? { text: written, from: written };
  // A long name is cut at its end, and whom the recap is for must survive that.
  const fileName = `${audience === 'gm' ? 'GM only' : 'For players'}, ${scope.label.toLowerCase()}, ${campaign.name}`;

  function dropEdits(): void {
    setDraft(undefined);
    toast('Your edits were dropped.', {
      action: { label: 'Put them back', onAction: () => setDraft(draft) },
    });
  }

  const editor = (
    <TextArea
      label="The recap, in Markdown"
      description="Your edits stay on this computer. They are not in the campaign’s file or its exports."
      value={text}
      onDraft={(typed) => setDraft(typed === written ? undefined : { text: typed, from })}
    />
  );
  return (
    <PageDialog
      title="Recap"
      page={markdownPage(`${campaign.name}: ${scope.label}`, text, image)}
      instead={view === 'edit' ? editor : view === 'chat' && <ChatPieces markdown={text} />}
      fileName={fileName}
      onClose={onClose}
      actions={
        <>
          {map && <SaveMapButton map={map} />}
          <Button
            icon={FileText}
            onPress={() => void saveFile(`${fileName}.md`, `${safeMarkdown(text, 0)}\n`)}
          >
            Save as Markdown…
          </Button>
        </>
      }
    >
      <Row align="end" gap={4}>
        <Select
          label="Recap of"
          width={200}
          options={scopes.map(({ label }, value) => ({ value, label }))}
          value={chosen}
          onChange={setChosen}
        />
        <Segmented label="For" options={AUDIENCES} value={audience} onChange={setAudience} />
        <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
      </Row>
      <Row wrap={false}>
        <Text tone={from === written ? 'soft' : 'warn'} size="small" className={styles.advice}>
          {from === written
            ? ADVICE[audience]
            : 'The journal has changed since you edited this. Your text leaves out what is new.'}
        </Text>
        {draft && (
          <Button size="small" onPress={dropEdits}>
            Drop my edits
          </Button>
        )}
      </Row>
    </PageDialog>
  );
}
