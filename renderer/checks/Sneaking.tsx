import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatSpan, namesOf, someNames } from '#shared/core';
import type { Being } from '#shared/model';
import { skillName } from '#shared/rules/checks';
import { combatants, isAmbushed } from '#shared/rules/fights';
import { opponentsOf } from '#shared/rules/party';
import { notices, slipChance, sneakTest, watchersAmong } from '#shared/rules/perception';
import { sceneLight } from '#shared/rules/senses';
import { useCampaign, useKeptForNow } from '../store';
import { Badge, Button, IconButton, Notice, Panel, Table, Text } from '../ui';
import { act } from '../widgets';
import styles from './Checks.module.css';
import { exactPercent } from './exact';
import { type Roller, RollerCell, whyNoRoll } from './OddsTable';
import { RollForm } from './RollForm';
import { beingsChosen, WHOLE_PARTY } from './who';
import { WhoField } from './WhoField';

function SneakRow({ prepared, dice }: Roller): ReactNode {
  const { each, all } = useCampaign((campaign) => {
    const watchers = watchersAmong(campaign, opponentsOf(campaign, prepared.being));
    const chance = (some: typeof watchers): string => exactPercent(slipChance(campaign, prepared, some));
    return {
      each: watchers.map((group) => `${someNames(group.beings, 2)} (${group.alertness}): ${chance([group])}`),
      all: watchers.length > 0 && chance(watchers),
    };
  });
  return (
    <tr>
      <RollerCell prepared={prepared} />
      <td>
        <Text size="small" tone="soft">
          {whyNoRoll(prepared) ?? (each.join(' · ') || 'Nobody yet')}
        </Text>
      </td>
      <td data-numeric>{all && <b>{all}</b>}</td>
      <td data-fit>{dice}</td>
    </tr>
  );
}

function sneakOdds(rollers: Roller[]): ReactNode {
  return (
    <Table
      label="Odds of sneaking"
      className={styles.odds}
      columns={[
        'Who',
        'Past each (Alertness)',
        { name: 'Past all', numeric: true },
        { name: 'Real dice', fit: true },
      ]}
    >
      {rollers.map((roller) => (
        <SneakRow key={roller.prepared.being.id} {...roller} />
      ))}
    </Table>
  );
}

/** Stealth by either side, against the other's Alertness. */
export function Sneaking(): ReactNode {
  const [who, setWho] = useKeptForNow('who sneaks', [WHOLE_PARTY]);
  const present = useCampaign(combatants);
  const isDark = useCampaign(sceneLight) === 'darkness';
  const tests = useCampaign((campaign) =>
    beingsChosen(campaign, who).map(({ id }) => sneakTest(campaign, id)),
  );
  return (
    <Panel title="Sneaking" subtitle="One roll holds against everyone, and any who come later.">
      <WhoField label="Who sneaks" among={present} value={who} onChange={setWho} />
      <RollForm tests={tests} purpose={{ kind: 'sneak' }} label="Sneak" preview={sneakOdds} />
      {isDark && (
        <Text tone="soft" size="small">
          Type both real dice in the order thrown: those who see in the dark read them without the advantage
          of darkness.
        </Text>
      )}
    </Panel>
  );
}

function HiderRow({ being }: { being: Being }): ReactNode {
  const clock = useCampaign((campaign) => campaign.clock);
  const noticing = useCampaign((campaign) =>
    opponentsOf(campaign, being).filter((observer) => notices(campaign, observer, being)),
  );
  const { hiding } = being;
  if (!hiding) return null;
  return (
    <tr>
      <th scope="row" className={styles.name}>
        {being.name}
        <span className={styles.left}>{formatSpan(hiding.until - clock)} left</span>
      </th>
      <td>
        {hiding.ruled ? 'Ruled a success' : hiding.natural + hiding.modifier}
        {!hiding.ruled && hiding.naturalInSight !== hiding.natural && (
          <span className={styles.note}>
            {hiding.naturalInSight + hiding.modifier} to those who see in the dark
          </span>
        )}
      </td>
      <td>
        {noticing.length === 0 ? (
          <Badge tone="good" icon={EyeOff}>
            Unnoticed
          </Badge>
        ) : (
          <Text tone="bad" title={namesOf(noticing)}>
            Noticed by {someNames(noticing)}
          </Text>
        )}
      </td>
      <td data-fit>
        <IconButton
          size="small"
          icon={Eye}
          label={`${being.name} breaks cover`}
          onPress={() => act({ type: 'stopHiding', who: [being.id] })}
        />
      </td>
    </tr>
  );
}

/** Every Stealth check that still holds, against each observer as things now stand. */
export function Hiders(): ReactNode {
  const hiders = useCampaign((campaign) => combatants(campaign).filter(({ hiding }) => hiding !== null));
  const unaware = useCampaign((campaign) =>
    combatants(campaign).filter((being) => being.health > 0 && isAmbushed(campaign, being)),
  );
  const stealth = useCampaign((campaign) => skillName(campaign, 'stealth'));
  if (hiders.length === 0) return null;
  return (
    <Panel
      title="Who notices whom"
      actions={
        <Button size="small" onPress={() => act({ type: 'stopHiding', who: hiders.map(({ id }) => id) })}>
          All break cover
        </Button>
      }
    >
      <Table label="In hiding" columns={['In hiding', stealth, { name: 'Observers', span: 2 }]}>
        {hiders.map((being) => (
          <HiderRow key={being.id} being={being} />
        ))}
      </Table>
      {unaware.length > 0 && <Notice>Open to ambush, having noticed nobody: {someNames(unaware)}.</Notice>}
    </Panel>
  );
}
