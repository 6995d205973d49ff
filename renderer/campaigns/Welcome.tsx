import { Compass, Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { importCampaign, openSample, useStorage } from '../store';
import { Button, EmptyState, Logo, Panel, Stack, Text } from '../ui';
import { CampaignList, DeletedList } from './CampaignList';
import styles from './campaigns.module.css';
import { Folder } from './Folder';
import { NewCampaign } from './NewCampaign';

/** A road from a town to a star, as on the mark. */
function Road(): ReactNode {
  return (
    <svg className={styles.road} viewBox="0 0 320 90" fill="none" aria-hidden>
      <path
        d="m150 44 22-32 13 18 9-11 20 27M172 12l3 15-6 7M40 40l8-18 8 18zm8 0v6M62 34l7-16 7 16zm7 0v6M252 76q6-5 12 0t12 0 12 0M268 85q6-5 12 0t12 0"
        stroke="var(--line-control)"
      />
      <path d="M8 70c40 14 62-22 98-12" stroke="var(--accent-mark)" strokeWidth="3" />
      <path
        d="M106 58c40 11 60 22 100 6s50-34 92-38"
        stroke="var(--accent-mark)"
        strokeDasharray="1 8"
        strokeWidth="3"
      />
      <circle cx="8" cy="70" r="4" fill="var(--accent-mark)" />
      <circle cx="106" cy="58" r="6" fill="var(--accent-fill)" stroke="var(--surface-page)" strokeWidth="3" />
      <path d="m308 13 3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="var(--accent-fill)" />
    </svg>
  );
}

export function Welcome(): ReactNode {
  const started = useStorage((state) => state.started);
  const busy = useStorage((state) => state.work !== null);
  const isFirstVisit = useStorage((state) => state.campaigns.length === 0);
  const [creating, setCreating] = useState(false);
  if (!started) return null;
  return (
    <div className={styles.welcome}>
      <Stack gap={4} className={styles.cover}>
        <h1>
          <Logo size={52} /> Waybook
        </h1>
        <Text as="p" tone="soft" size="large">
          The party, the road, what they meet and what ails them, all on one clock.
        </Text>
        <Road />
        <Stack gap={2}>
          <Button
            size="large"
            variant={isFirstVisit ? 'primary' : 'plain'}
            icon={Compass}
            isDisabled={busy}
            onPress={() => void openSample()}
          >
            Try the sample campaign
          </Button>
          <Button size="large" icon={Plus} onPress={() => setCreating(true)}>
            New campaign
          </Button>
          <Button size="large" icon={Upload} onPress={() => void importCampaign()}>
            Import a campaign…
          </Button>
        </Stack>
      </Stack>
      <Stack gap={5}>
        {isFirstVisit && (
          <EmptyState icon={Compass} title="No campaigns yet">
            The sample is a three-week journey, with a map and three ways to go. If you have a campaign file,
            drop it anywhere in this window.
          </EmptyState>
        )}
        <CampaignList />
        <DeletedList />
        <Panel title="Campaign folder" bare>
          <Folder />
        </Panel>
      </Stack>
      {creating && <NewCampaign onClose={() => setCreating(false)} />}
    </div>
  );
}
