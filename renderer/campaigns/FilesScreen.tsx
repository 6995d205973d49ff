import {
  BookOpen,
  Copy,
  Download,
  Folder as FolderIcon,
  FolderOpen,
  History,
  PackagePlus,
  Library,
  Trash2,
  Upload,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { closeCampaign, dispatch, exportCampaign, importCampaign, useCampaign } from '../store';
import { Button, dropRequest, Grid, Panel, Row, Screen, Spacer, Text, TextField } from '../ui';
import type { ScreenSpec } from '../widgets';
import { duplicate, remove } from './manage';
import { Backups } from './Backups';
import { Folder } from './Folder';
import { MakePack } from './MakePack';
import { Packs } from './Packs';

function FilesScreen(): ReactNode {
  const campaign = useCampaign(({ id, name }) => ({ id, name }));
  return (
    <Screen
      title="Files"
      subtitle="Waybook saves as you play."
      actions={
        <>
          <Button icon={Upload} onPress={() => void importCampaign()}>
            Import a campaign…
          </Button>
          <Button icon={Library} onPress={() => void closeCampaign()}>
            All campaigns
          </Button>
        </>
      }
    >
      <Panel title="This campaign" icon={BookOpen}>
        <Row align="end">
          <TextField
            label="Campaign name"
            width={280}
            value={campaign.name}
            onCommit={(name) => dispatch({ type: 'renameCampaign', name })}
          />
          <Button icon={Download} onPress={() => void exportCampaign()}>
            Export…
          </Button>
          <Button icon={Copy} onPress={() => void duplicate(campaign)}>
            Duplicate
          </Button>
          <Spacer />
          <Button variant="danger" icon={Trash2} onPress={() => void remove(campaign)}>
            Delete
          </Button>
        </Row>
      </Panel>
      <Grid min={280} fit>
        <Panel title="Campaign folder" icon={FolderIcon}>
          <Text as="p" tone="soft">
            Each campaign is one file here, with its backups close by.
          </Text>
          <Folder />
        </Panel>
        <Packs />
      </Grid>
      <Panel
        title="Backups"
        icon={History}
        subtitle="Made every five minutes of play. Fewer are kept as they age."
      >
        <Backups id={campaign.id} />
      </Panel>
    </Screen>
  );
}

export const filesScreen: ScreenSpec = {
  label: 'Files',
  icon: FolderOpen,
  words: 'backups add a pack',
  View: FilesScreen,
  dialogs: [
    {
      id: 'makePack',
      label: 'Make a pack…',
      icon: PackagePlus,
      words: 'share region export',
      content: <MakePack onClose={dropRequest} />,
    },
  ],
};
