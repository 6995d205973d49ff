import { Dices, HeartCrack } from 'lucide-react';
import type { ReactNode } from 'react';
import { asDice, diceProblem } from '#shared/core/dice';
import type { LastCheck } from '#shared/model';
import { sharesOfDamage } from '#shared/rules/checks';
import { currentLastStep, useCampaign, useKeptForNow } from '../store';
import { Button, Row, Text, TextField } from '../ui';
import { act } from '../widgets';

function DamageForm({ check }: { check: LastCheck }): ReactNode {
  const [text, setText] = useKeptForNow('damage saved against', '');
  const dice = asDice(text);
  const damage = dice && dice.min === dice.max ? Math.max(0, dice.min) : null;
  const shares = useCampaign((campaign) => (damage === null ? [] : sharesOfDamage(campaign, damage)));

  function roll(): void {
    if (!act({ type: 'rollDice', dice: text, secret: check.secret })) return;
    setText(String(currentLastStep()?.entries[0]?.roll?.total ?? ''));
  }

  return (
    <>
      <Row align="end">
        <TextField
          label="Damage before the save"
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
          <Button
            icon={HeartCrack}
            isDisabled={shares.every(({ amount }) => amount === 0)}
            onPress={() => act({ type: 'damageSavers', damage: damage ?? 0 }) && setText('')}
          >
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
  const check = useCampaign(({ scene }) => scene.lastCheck);
  return check?.attempts[0]?.test.subject.kind === 'save' && <DamageForm check={check} />;
}
