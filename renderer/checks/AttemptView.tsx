import { Dices, Flame, Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Attempt, Campaign, Character, LastCheck, Result, Test } from '#shared/model';
import { dcMargin, isLowSuccess, mayRerollCheck, outcomesOf, prepareTest } from '#shared/rules/checks';
import { findBeing, isCharacter } from '#shared/rules/party';
import { passes, subjectName } from '#shared/rules/rulesets';
import { OUTCOME_NAMES } from '#shared/wording';
import { useCampaign, useKept } from '../store';
import { Badge, Button, DiceBox, DiceEntry, MenuButton, Row, Text } from '../ui';
import { act, BeingName, RollWorking } from '../widgets';
import styles from './Checks.module.css';

function Margin({ result }: { result: Result }): ReactNode {
  const isLow = useCampaign((campaign) => isLowSuccess(campaign, result));
  const margin = dcMargin(result);
  if (margin === null) return null;
  if (isLow) return <Badge tone="warn">Low success: may carry a complication</Badge>;
  return (
    <Badge>{margin === 0 ? 'Exactly the DC' : `${Math.abs(margin)} ${margin > 0 ? 'over' : 'under'}`}</Badge>
  );
}

function WillpowerOffer({ character, result }: { character: Character; result: Result }): ReactNode {
  const { id, name, willpower } = character;
  const [die, setDie] = useKept<number | null>(`Willpower die of ${id}`, null, JSON.stringify(result));
  function spend(): void {
    if (act({ type: 'spendWillpower', who: id, die: die ?? undefined })) setDie(undefined);
  }
  return (
    <Row gap={1} wrap={false} title="The new roll stands, even if it is worse.">
      <Button size="small" icon={Flame} onPress={spend}>
        Spend Willpower
      </Button>
      <DiceEntry onRoll={spend}>
        <DiceBox label={`${name}'s Willpower die`} value={die} onChange={setDie} />
      </DiceEntry>
      <Text tone="soft" size="small">
        {counted(willpower, 'point')} left
      </Text>
    </Row>
  );
}

function Rulings({ attempt: { test, result }, name }: { attempt: Attempt; name: string }): ReactNode {
  const { who } = test;
  const overrules = useCampaign((campaign) => outcomesOf(campaign, test)).map((outcome) => ({
    label: `Make it: ${OUTCOME_NAMES[outcome].toLowerCase()}`,
    icon: Gavel,
    isDisabled: outcome === result?.outcome,
    onAction: () => act({ type: 'overruleCheck', who, outcome }),
  }));
  const reroll = { label: 'Reroll', icon: Dices, onAction: () => act({ type: 'rerollCheck', who }) };
  return (
    <MenuButton
      hideLabel
      size="small"
      icon={Gavel}
      label={`Reroll or overrule ${name}`}
      items={[reroll, ...overrules]}
    />
  );
}

export function whatWasRolled(campaign: Campaign, { subject, targetId }: Test): string {
  const target = targetId === undefined ? undefined : findBeing(campaign, targetId);
  const name = subjectName(campaign, subject);
  return `${name}${subject.kind === 'save' ? ' save' : ''}${target ? ` on ${target.name}` : ''}`;
}

/** One roller's part of the latest check. */
export function AttemptView({ check, attempt }: { check: LastCheck; attempt: Attempt }): ReactNode {
  const { test, result, found } = attempt;
  const being = useCampaign((campaign) => findBeing(campaign, test.who));
  const what = useCampaign((campaign) => whatWasRolled(campaign, test));
  const barred = useCampaign((campaign) => being && !result && prepareTest(campaign, test).barred);
  const mayReroll = useCampaign((campaign) => being && mayRerollCheck(campaign, check, being.id));
  if (!being) return null;
  const isAlone = check.attempts.length === 1;
  const hits = result && passes(result.outcome);
  return (
    <div className={styles.attempt} role="group" aria-label={`${being.name}'s roll`}>
      <div className={styles.told}>
        <Row className={styles.roller} data-alone={isAlone || undefined}>
          <Text strong>
            <BeingName name={being.name} />
          </Text>
          {isAlone && (
            <Text tone="soft" size="small" truncate title={what}>
              {what}
            </Text>
          )}
          {result && test.subject.kind === 'attack' && test.dc !== null && (
            <Badge tone={hits ? 'good' : 'bad'}>{hits ? 'Hit' : 'Miss'}</Badge>
          )}
          {result && <Margin result={result} />}
          {found > 0 && <Badge tone="good">Finds {counted(found, 'ration')}</Badge>}
        </Row>
        {result ? (
          <RollWorking roll={result} size={isAlone ? 'large' : undefined} />
        ) : (
          <Text tone="soft" size="small">
            {barred ?? 'Could not roll.'}
          </Text>
        )}
      </div>
      {result && isCharacter(being) && mayReroll && <WillpowerOffer character={being} result={result} />}
      {result && (
        <div className={styles.rulings}>
          <Rulings attempt={attempt} name={being.name} />
        </div>
      )}
    </div>
  );
}
