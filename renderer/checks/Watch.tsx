import type { ReactNode } from 'react';
import { formatSpan, titled } from '#shared/core';
import type { Being } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { alertnessOf, HIGH_ALERT_BONUS } from '#shared/rules/perception';
import { blindedBy, lightFor, senseUses, whyUnaware } from '#shared/rules/senses';
import { useCampaign } from '../store';
import { Badge, Button, Checkbox, Panel, Table, Text } from '../ui';
import { act } from '../widgets';
import styles from './Checks.module.css';
import { LIGHT_LOOKS } from './lights';

export function HighAlert({ being }: { being: Being }): ReactNode {
  const clock = useCampaign((campaign) => campaign.clock);
  const until = being.highAlertUntil;
  return (
    <>
      <Checkbox
        hideLabel
        label={`${being.name} on high alert`}
        isSelected={until !== null}
        onChange={(on) => act({ type: 'setHighAlert', who: [being.id], on })}
      />
      {until !== null && (
        <span className={styles.note}>
          +{HIGH_ALERT_BONUS}, {formatSpan(until - clock)} left
        </span>
      )}
    </>
  );
}

/** Puts a whole side on high alert, or stands it down. */
export function AllAlert({ beings }: { beings: readonly Being[] }): ReactNode {
  const on = beings.some(({ highAlertUntil }) => highAlertUntil === null);
  return (
    <Button
      size="small"
      isDisabled={beings.length === 0}
      onPress={() => act({ type: 'setHighAlert', who: beings.map(({ id }) => id), on })}
    >
      {on || beings.length === 0 ? 'All on high alert' : 'Stand down'}
    </Button>
  );
}

/** How well someone sees at the scene's distance. */
export function Sight({ being }: { being: Being }): ReactNode {
  const blindness = useCampaign((campaign) => whyUnaware(campaign, being) ?? blindedBy(campaign, being));
  const light = useCampaign((campaign) => lightFor(campaign, being));
  if (blindness)
    return (
      <div className={styles.sight}>
        <Badge tone="bad" title={blindness}>
          Nothing ({blindness})
        </Badge>
      </div>
    );
  return <Badge tone={light === 'bright' ? 'good' : 'warn'}>{LIGHT_LOOKS[light].label}</Badge>;
}

function Senses({ being }: { being: Being }): ReactNode {
  const uses = useCampaign((campaign) => senseUses(campaign, being));
  if (uses.length === 0)
    return (
      <Text tone="faint" size="small">
        None
      </Text>
    );
  return uses.map(({ sense, range, works, effect }) => (
    <Text key={sense} as="div" size="small" tone={works ? undefined : 'faint'}>
      <b>
        {titled(sense)} {range} ft
      </b>
      : {effect}
    </Text>
  ));
}

/** The party's Alertness and senses in the present light. */
export function PartyWatch(): ReactNode {
  const party = useCampaign(travellers);
  const alertness = useCampaign((campaign) => party.map((being) => alertnessOf(campaign, being)));
  return (
    <Panel title="The party’s senses" actions={<AllAlert beings={party} />}>
      <Table
        label="Alertness and senses"
        columns={[
          'Who',
          { name: 'Alertness', fit: true },
          { name: 'High alert', fit: true },
          'Sees',
          'Special senses',
        ]}
      >
        {party.map((being, index) => (
          <tr key={being.id}>
            <th scope="row">{being.name}</th>
            <td data-fit>
              <b>{alertness[index]}</b>
            </td>
            <td data-fit>
              <HighAlert being={being} />
            </td>
            <td data-fit>
              <Sight being={being} />
            </td>
            <td className={styles.name}>
              <Senses being={being} />
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}
