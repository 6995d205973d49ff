import { Package, PackageOpen, PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, goTo, Panel, Row, Text } from '../ui';
import { pickPack } from './packFiles';

export function Packs(): ReactNode {
  return (
    <Panel title="Packs" icon={Package}>
      <Text as="p" tone="soft">
        A pack carries your preparation to another campaign or another GM: a region, tables, creatures, house
        rules and more. Adding one asks before it changes anything of yours.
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
