import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LastCheck, Purpose } from '#shared/model';
import { teamPasses } from '#shared/play';
import { successesNeeded } from '#shared/rules/checks';
import { passes } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Badge, Notice, Panel } from '../ui';
import { AttemptView, whatWasRolled } from './AttemptView';

export function SecretBadge(): ReactNode {
  return (
    <Badge tone="info" icon={EyeOff}>
      Secret
    </Badge>
  );
}

function TeamVerdict({ attempts }: Pick<LastCheck, 'attempts'>): ReactNode {
  const passed = attempts.filter(({ result }) => result && passes(result.outcome)).length;
  const succeeds = teamPasses(attempts);
  return (
    <Notice tone={succeeds ? 'good' : 'warn'} title={`The team ${succeeds ? 'succeeds' : 'fails'}`}>
      {passed} of {attempts.length} passed. The team needed {successesNeeded(attempts.length)}.
    </Notice>
  );
}

interface CheckResultProps {
  /** Shows nothing unless the latest check was for one of these. */
  purposes?: readonly Purpose['kind'][];
  /** Drops the box, for use inside a panel or dialog. */
  bare?: boolean;
  /** What can follow from it, shown beneath. */
  children?: ReactNode;
}

/** The campaign's latest check, with Willpower where it is allowed and the GM's reroll and overrule. */
export function CheckResult({ purposes, bare, children }: CheckResultProps): ReactNode {
  const check = useCampaign(({ scene }) => scene.lastCheck);
  const [first, second] = check?.attempts ?? [];
  const what = useCampaign((campaign) => first && second && whatWasRolled(campaign, first.test));
  if (!check || (purposes && !purposes.includes(check.purpose.kind))) return null;
  return (
    <Panel title="Result" subtitle={what} bare={bare} actions={check.secret && <SecretBadge />}>
      {check.purpose.kind === 'teamwork' && <TeamVerdict attempts={check.attempts} />}
      <div>
        {check.attempts.map((attempt) => (
          <AttemptView key={attempt.test.who} check={check} attempt={attempt} />
        ))}
      </div>
      {children}
    </Panel>
  );
}
