import { ChevronsDown, ChevronsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Test } from '#shared/model';
import { oddsOf, outcomesOf, type PreparedTest, prepareTest, reasonsOf, totalOf } from '#shared/rules/checks';
import { passChance } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Badge, Notice, OddsBar, Row, Spacer, Stack, Text } from '../ui';
import { OUTCOME_LOOKS } from '../widgets';
import { decimalsFor, exactPercent } from './exact';

function ModeBadge({ prepared: { mode, fails } }: { prepared: PreparedTest }): ReactNode {
  if (mode === 'plain' || fails !== null) return null;
  return mode === 'advantage' ? (
    <Badge tone="good" icon={ChevronsUp}>
      Advantage
    </Badge>
  ) : (
    <Badge tone="warn" icon={ChevronsDown}>
      Disadvantage
    </Badge>
  );
}

export function describeModifiers({ modifiers }: PreparedTest): string {
  return modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(', ');
}

export function describeReasons(prepared: PreparedTest): string {
  const { test, mode, advantages, fails } = prepared;
  const cancel = !test.mode && fails === null && mode === 'plain' && advantages.length > 0;
  return [...reasonsOf(prepared), ...(cancel ? ['They cancel'] : [])].join(' · ');
}

interface TestPreviewProps {
  test: Test;
  /** Leaves out the roller's name and the bar's legend, where the name is shown already and room is short. */
  isBrief?: boolean;
  /** Such as boxes for real dice. They go at the end of its first line. */
  children?: ReactNode;
}

/** A test before it is rolled. */
export function TestPreview({ test, isBrief, children }: TestPreviewProps): ReactNode {
  const prepared = useCampaign((campaign) => prepareTest(campaign, test));
  const odds = useCampaign((campaign) => oddsOf(campaign, prepared));
  const outcomes = useCampaign((campaign) => outcomesOf(campaign, test));
  if (prepared.barred !== null) return <Notice tone="warn">{prepared.barred}</Notice>;
  const reasons = describeReasons(prepared);
  // Without a DC there is only a total.
  const showsOdds = odds.rolled === undefined;
  const decimals = Math.max(...Object.values(odds).map(decimalsFor));
  return (
    <Stack gap={1}>
      <Row>
        <Text strong>
          {!isBrief && <bdi>{prepared.being.name}</bdi>} {signed(totalOf(prepared.modifiers))}
        </Text>
        <Text tone="soft" size="small">
          {describeModifiers(prepared)}
        </Text>
        <ModeBadge prepared={prepared} />
        <Spacer />
        {showsOdds && (
          <Text strong>
            {exactPercent(passChance(odds))} to {test.subject.kind === 'attack' ? 'hit' : 'pass'}
          </Text>
        )}
        {children}
      </Row>
      {reasons && (
        <Text tone={prepared.fails === null ? 'soft' : 'bad'} size="small">
          {reasons}
        </Text>
      )}
      {showsOdds && (
        <OddsBar
          label={`${prepared.being.name}'s odds`}
          decimals={decimals}
          hideLegend={isBrief}
          shares={outcomes.map((outcome) => ({
            ...OUTCOME_LOOKS[outcome],
            chance: odds[outcome] ?? 0,
          }))}
        />
      )}
    </Stack>
  );
}
