import { Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import type { Trap } from '#shared/model';
import { choiceOf, type SubjectChoice, subjectOf } from '#shared/rules/checks';
import { disarmers, disarmTest, spotTest, waysToDisarm } from '#shared/rules/perception';
import { subjectName } from '#shared/rules/rulesets';
import { useCampaign, useKept } from '../store';
import { Button, DiceBox, DiceEntry, Notice, Row, Select } from '../ui';
import { act } from '../widgets';
import { exactPercent } from './exact';
import { LatestResult } from './LatestResult';
import { RollForm } from './RollForm';
import { SubjectFields } from './SubjectFields';
import { SupportField } from './SupportField';
import { beingsChosen, WHOLE_PARTY } from './who';
import { WhoField } from './WhoField';

interface FormProps {
  trap: Trap;
  onDone: () => void;
}

export function Spotting({ trap, onDone }: FormProps): ReactNode {
  const [who, setWho] = useState([WHOLE_PARTY]);
  const tests = useCampaign((campaign) =>
    beingsChosen(campaign, who).map(({ id }) => spotTest(campaign, trap, id)),
  );
  return (
    <>
      <WhoField label="Who might spot it" value={who} onChange={setWho} />
      <RollForm
        tests={tests}
        purpose={{ kind: 'spot', trapId: trap.id }}
        label="Roll in secret"
        onRolled={onDone}
      />
    </>
  );
}

export function Disarming({ trap, onDone }: FormProps): ReactNode {
  const [who, setWho] = useState<string | null>(null);
  const [helperIds, setHelperIds] = useState<string[]>([]);
  const candidates = useCampaign((campaign) => disarmers(campaign, trap));
  const chosen = byId(candidates, who) ?? candidates[0];
  const [picked, setPicked] = useState<SubjectChoice>();
  const test = useCampaign((campaign) => {
    const subject = picked && subjectOf(campaign, picked);
    return chosen && (subject ? disarmTest(campaign, trap, chosen.id, subject) : chosen.prepared.test);
  });
  const ways = useCampaign((campaign) => (chosen ? waysToDisarm(campaign, trap, chosen.prepared.being) : []));
  const skill = useCampaign((campaign) => test && subjectName(campaign, test.subject));
  if (!chosen || !test) return <Notice>There is nobody to try.</Notice>;
  const { being } = chosen.prepared;
  const choice = choiceOf(test.subject);
  const options = candidates.map(({ id, prepared, chance }) => ({
    value: id,
    label: prepared.being.name,
    description: prepared.barred === null ? exactPercent(chance) : 'Cannot try',
  }));
  return (
    <>
      <Row align="start">
        <Select
          label="Who disarms it"
          width={220}
          options={options}
          value={chosen.id}
          onChange={(id) => {
            setWho(id);
            setPicked(undefined);
          }}
        />
        {ways.length > 1 && (
          <SubjectFields
            label="Using"
            only={ways}
            value={choice}
            onChange={(changes) => setPicked({ ...choice, ...changes })}
          />
        )}
        <SupportField subject={test.subject} rollers={[being]} value={helperIds} onChange={setHelperIds} />
      </Row>
      <RollForm
        tests={[{ ...test, helperIds }]}
        purpose={{ kind: 'disarm', trapId: trap.id }}
        onRolled={onDone}
        label={`Roll ${skill}`}
      />
    </>
  );
}

export function Springing({ trap, onDone }: FormProps): ReactNode {
  const [who, setWho] = useState<string[]>([]);
  const [total, setTotal] = useKept<number | null>('trap damage', null, `${trap.id} ${trap.damage}`);
  const victimIds = useCampaign((campaign) => beingsChosen(campaign, who).map(({ id }) => id));
  function spring(): void {
    if (!act({ type: 'springTrap', id: trap.id, victimIds, total: total ?? undefined })) return;
    setTotal(undefined);
    onDone();
  }
  return (
    <>
      <WhoField label="Who is caught" value={who} onChange={setWho} />
      <Row align="end">
        {trap.damage !== '' && (
          <DiceEntry onRoll={spring}>
            <DiceBox showsLabel label="Real total" dice={trap.damage} value={total} onChange={setTotal} />
          </DiceEntry>
        )}
        <Button variant="primary" icon={Zap} onPress={spring}>
          Spring it{victimIds.length === 0 && ' on nobody'}
        </Button>
      </Row>
    </>
  );
}

/** The latest roll, if it was against this trap. A critical failure to disarm it offers to spring it. */
export function TrapResult({ trap }: { trap: Trap }): ReactNode {
  const check = useCampaign(({ scene }) => scene.lastCheck);
  const isOurs = check !== null && 'trapId' in check.purpose && check.purpose.trapId === trap.id;
  const fumbles =
    isOurs && check.purpose.kind === 'disarm'
      ? check.attempts.filter(({ result }) => result?.outcome === 'criticalFailure')
      : [];
  const spring = (): void =>
    void act({ type: 'springTrap', id: trap.id, victimIds: fumbles.map(({ test }) => test.who) });
  return (
    <LatestResult bare purposes={isOurs ? ['spot', 'disarm'] : []}>
      {fumbles.length > 0 && trap.state === 'armed' && (
        <Notice
          tone="warn"
          actions={
            <Button variant="danger" icon={Zap} onPress={spring}>
              Spring it on them
            </Button>
          }
        >
          A critical failure may set it off.
        </Notice>
      )}
    </LatestResult>
  );
}
