import { Dices, HeartCrack } from 'lucide-react';
import type { ReactNode } from 'react';
import { asDice, diceProblem } from '#shared/core/dice';
import type { LastCheck } from '#shared/model';
import { damageAfterSave } from '#shared/rules/checks';
import { findBeing } from '#shared/rules/party';
import { currentLastStep, useCampaign, useKept } from '../store';
import { Button, Row, Text, TextField } from '../ui';
import { act } from '../widgets';

function DamageForm({ check }: { check: LastCheck }): ReactNode {
  const campaign = useCampaign();
  const [text, setText] = useKept('damage saved against', '', String(campaign.clock));
  const dice = asDice(text);
  const damage = dice && dice.min === dice.max ? Math.max(0, dice.min) : null;
  const shares = check.attempts.flatMap(({ test, result }) => {
    const being = findBeing(campaign, test.who);
    return being && result && damage !== null
      ? [{ being, amount: damageAfterSave(result.outcome, damage) }]
      : [];
  });
  const hurt = shares.filter(({ amount }) => amount > 0);

  function roll(): void {
    if (!act({ type: 'rollDice', dice: text, secret: check.secret })) return;
    setText(String(currentLastStep()?.entries[0]?.roll?.total ?? ''));
  }

  function deal(): void {
    const commands = hurt.map(({ being, amount }) => ({
      type: 'damage' as const,
      who: [being.id],
      amount: String(amount),
    }));
    if (act({ type: 'batch', label: 'Deal damage', commands })) setText('');
  }

  return (
    <>
      <Row align="end">
        <TextField
          label="Damage saved against"
          placeholder="3d6, or a total"
          value={text}
          onDraft={setText}
          onCommit={(typed) => (typed.trim() === '' ? undefined : diceProblem(typed))}
        />
        {dice && damage === null ? (
          <Button icon={Dices} onPress={roll}>
            Roll damage
          </Button>
        ) : (
          <Button icon={HeartCrack} isDisabled={hurt.length === 0} onPress={deal}>
            Deal damage
          </Button>
        )}
      </Row>
      {shares.length > 0 && (
        <Text as="p">
          {shares.map(({ being, amount }) => `${being.name} takes ${amount || 'none'}`).join(' · ')}
        </Text>
      )}
    </>
  );
}

/** After saves: one roll of damage, shared out by each result. */
export function SaveDamage(): ReactNode {
  const check = useCampaign().scene.lastCheck;
  return check?.attempts[0]?.test.subject.kind === 'save' && <DamageForm check={check} />;
}
