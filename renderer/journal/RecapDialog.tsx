import { FileText } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Entry } from '#shared/model';
import { recapMarkdown, recapOf, recapPage, recapScopes } from '#shared/views/journal';
import { useCampaign } from '../store';
import { Button, Row, Segmented, Select, Text } from '../ui';
import { saveText } from '../widgets';
import styles from './Journal.module.css';
import { PageDialog } from './PageDialog';

const AUDIENCES = [
  { value: 'players', label: 'The players' },
  { value: 'gm', label: 'The GM' },
] as const;

const ADVICE = {
  players:
    'Secret entries are left out, such as the meetings of a montage. Reveal one in the journal to tell it.',
  gm: 'This holds your secrets and notes.',
};

export function RecapDialog({ entries, onClose }: { entries: Entry[]; onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const scopes = useMemo(() => recapScopes(entries), [entries]);
  const [chosen, setChosen] = useState(0);
  const [audience, setAudience] = useState<'players' | 'gm'>('players');
  const scope = scopes[chosen];
  const recap = useMemo(
    () => scope && recapOf(campaign, entries, scope, audience),
    [campaign, entries, scope, audience],
  );
  if (!scope || !recap) return null;
  // A long name is cut at its end, and whom the recap is for must survive that.
  const fileName = `${audience === 'gm' ? 'GM only' : 'For players'}, ${scope.label.toLowerCase()}, ${campaign.name}`;
  return (
    <PageDialog
      title="Recap"
      page={recapPage(recap)}
      fileName={fileName}
      onClose={onClose}
      actions={
        <Button icon={FileText} onPress={() => void saveText(`${fileName}.md`, recapMarkdown(recap))}>
          Save as Markdown…
        </Button>
      }
    >
      <Row wrap={false} align="end">
        <Select
          label="Recap of"
          width={200}
          options={scopes.map(({ label }, value) => ({ value, label }))}
          value={chosen}
          onChange={setChosen}
        />
        <Segmented label="For" options={AUDIENCES} value={audience} onChange={setAudience} />
        <Text tone="soft" size="small" className={styles.advice}>
          {ADVICE[audience]}
        </Text>
      </Row>
    </PageDialog>
  );
}
