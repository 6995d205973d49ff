import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, formatTime, HOUR, listed } from '#shared/core';
import { travellers } from '#shared/rules/party';
import { inWatchOrder, watchesOf } from '#shared/rules/senses';
import { useCampaign } from '../store';
import { Chips, Disclosure, IconButton, optionsOf, Row, Segmented, Spacer, Text } from '../ui';
import { act } from '../widgets';

export function Watches(): ReactNode {
  const present = useCampaign((campaign) => optionsOf(travellers(campaign)));
  const watchers = useCampaign((campaign) => optionsOf(inWatchOrder(campaign, travellers(campaign))));
  const order = watchers.map(({ value }) => value);
  const protocol = useCampaign(({ protocols }) => protocols.watches);
  const hours = useCampaign((campaign) => {
    const watches = watchesOf(campaign);
    return order.map((id) => {
      const watch = watches.find(({ keepers }) => byId(keepers, id));
      return watch ? `from ${formatTime(campaign.rules.day.sleep * HOUR + watch.from)}` : 'cannot watch';
    });
  });
  const setWatch = (who: string, watch: number | null): boolean => act({ type: 'setWatch', who, watch });
  return (
    <Disclosure
      title="Watch order"
      summary={listed(watchers.map(({ label }) => label)) || 'nobody keeps watch'}
    >
      <Text as="p" tone="soft">
        The night is shared evenly. Sleepers notice nothing.
      </Text>
      <Segmented
        label="Watches are kept"
        options={[
          { value: 'singly', label: 'Singly' },
          { value: 'pairs', label: 'In pairs' },
        ]}
        value={protocol}
        onChange={(watches) => act({ type: 'setProtocols', changes: { watches } })}
      />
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
            <Text tone="soft" size="small">
              {hours[index]}
            </Text>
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
    </Disclosure>
  );
}
