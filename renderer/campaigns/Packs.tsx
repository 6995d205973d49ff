import { Package, PackageOpen, PackagePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Panel, Row, Text } from '../ui';
import { MakePack } from './MakePack';
import { pickPack } from './packFiles';

export function Packs(): ReactNode {
  const [making, setMaking] = useState(false);
  return (
    <Panel title="Packs" icon={Package}>
      <Text as="p" tone="soft">
        A pack carries a region, tables, creatures, ailments, climates, a calendar and house rules to another
        campaign or another GM. Adding one asks before it changes anything of yours.
      </Text>
      <Row>
        <Button icon={PackagePlus} onPress={() => setMaking(true)}>
          Make a pack…
        </Button>
        <Button icon={PackageOpen} onPress={() => void pickPack()}>
          Add a pack…
        </Button>
      </Row>
      {making && <MakePack onClose={() => setMaking(false)} />}
    </Panel>
  );
}
