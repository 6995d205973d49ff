import { Package, PackageOpen, PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, goTo, Panel, Row, Text } from '../ui';
import { pickPack } from './packFiles';

export function Packs(): ReactNode {
  return (
    <Panel title="Packs" icon={Package}>
      <Text as="p" tone="soft">
        A pack carries a region with its people and plots, tables, creatures, ailments, climates, a calendar
        and house rules to another campaign or another GM. Adding one asks before it changes anything of
        yours.
      </Text>
      <Row>
        <Button icon={PackagePlus} onPress={() => goTo('files', { what: 'makePack' })}>
          Make a pack…
        </Button>
        <Button icon={PackageOpen} onPress={() => void pickPack()}>
          Add a pack…
        </Button>
      </Row>
    </Panel>
  );
}
