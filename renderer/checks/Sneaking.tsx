import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatSpan, namesOf, someNames } from '#shared/core';
import type { Being } from '#shared/model';
import { type PreparedTest, skillName, successesNeeded, teamChance } from '#shared/rules/checks';
import { combatants, isAmbushed } from '#shared/rules/fights';
import { isCharacter, opponentsOf } from '#shared/rules/party';
import { notices, slipChance, sneakTest, type Watchers, watchersAmong } from '#shared/rules/perception';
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

function pastGroup({ beings, alertness }: Watchers, chance: number): string {
  return `${someNames(beings, 2)} (${alertness}): ${exactPercent(chance)}`;
}

function SneakRow({ prepared, dice }: Roller): ReactNode {
  const { each, all } = useCampaign((campaign) => {
    const watchers = watchersAmong(campaign, opponentsOf(campaign, prepared.being));
    return {
      each: watchers.map((group) => pastGroup(group, slipChance(campaign, prepared, [group]))),
      all: watchers.length > 0 && exactPercent(slipChance(campaign, prepared, watchers)),
    };
  });
  return (
    <tr>
      <RollerCell prepared={prepared} />
      <td>
        <Text size="small" tone="soft">
          {whyNoRoll(prepared) ?? (each.join(' · ') || 'Nobody is watching')}
        </Text>
      </td>
      <td data-numeric>{all && <b>{all}</b>}</td>
      <td data-fit>{dice}</td>
    </tr>
  );
}

/** The chance that those of one side get past each observer together. */
function TeamOdds({ team }: { team: PreparedTest[] }): ReactNode {
  const chances = useCampaign((campaign) =>
    watchersAmong(campaign, team[0] ? opponentsOf(campaign, team[0].being) : []).map((group) =>
      pastGroup(group, teamChance(team.map((prepared) => slipChance(campaign, prepared, [group])))),
    ),
  );
  if (team.length < 2) return null;
  return (
    <Text as="p" strong>
      By teamwork, {successesNeeded(team.length)} of {team.length} must get past. {chances.join(' · ')}
    </Text>
  );
}

function sneakOdds(rollers: Roller[]): ReactNode {
  const all = rollers.map(({ prepared }) => prepared);
  return (
    <>
      <Table
        label="Odds of sneaking"
        className={styles.odds}
        columns={[
          'Who',
          'Chance against each (Alertness)',
          { name: 'Against all', numeric: true },
          { name: 'Real dice', fit: true },
        ]}
      >
        {rollers.map((roller) => (
          <SneakRow key={roller.prepared.being.id} {...roller} />
        ))}
      </Table>
      <TeamOdds team={all.filter(({ being }) => isCharacter(being))} />
      <TeamOdds team={all.filter(({ being }) => !isCharacter(being))} />
    </>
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
          Type both real dice in the order thrown. Darkness gives no advantage against anyone who can see or
          smell in it.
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
      <th scope="row">
        {being.name}
        <span className={styles.left}>{formatSpan(hiding.until - clock)} left</span>
      </th>
      <td>
        {hiding.ruled
          ? 'Ruled a success'
          : hiding.natural === 0
            ? 'Failed'
            : hiding.natural + hiding.modifier}
        {hiding.team && <span className={styles.note}>in a team</span>}
        {!hiding.ruled && hiding.naturalInSight !== hiding.natural && (
          <span className={styles.note}>
            {hiding.naturalInSight + hiding.modifier} to those who see or smell in the dark
          </span>
        )}
      </td>
      <td className={styles.name}>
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
    combatants(campaign).filter((being) => isAmbushed(campaign, being)),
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
