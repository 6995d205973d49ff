import { ArrowDown, ArrowUp, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { inWatchOrder } from '#shared/rules/encounters';
import { travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Chips, IconButton, optionsOf, Panel, Row, Spacer, Text } from '../ui';
import { act } from '../widgets';

export function Watches(): ReactNode {
  const present = useCampaign((campaign) => optionsOf(travellers(campaign)));
  const watchers = useCampaign((campaign) => optionsOf(inWatchOrder(campaign, travellers(campaign))));
  const order = watchers.map(({ value }) => value);
  const setWatch = (who: string, watch: number | null): boolean => act({ type: 'setWatch', who, watch });
  return (
    <Panel title="Watch order" icon={Eye} subtitle="The night is shared evenly.">
      <Chips
        label="Who keeps watch"
        options={present}
        value={order}
        onToggle={(who, isOn) => setWatch(who, isOn ? order.length : null)}
      />
      <div>
        {watchers.map(({ value: id, label: name }, index) => (
          <Row key={id} wrap={false} gap={1}>
            <Text truncate>
              {index + 1}. {name}
            </Text>
            <Spacer />
            <IconButton
              size="small"
              icon={ArrowUp}
              label={`${name} watches earlier`}
              isDisabled={index === 0}
              onPress={() => setWatch(id, index - 1)}
            />
            <IconButton
              size="small"
              icon={ArrowDown}
              label={`${name} watches later`}
              isDisabled={index === order.length - 1}
              onPress={() => setWatch(id, index + 1)}
            />
          </Row>
        ))}
      </div>
    </Panel>
  );
}
