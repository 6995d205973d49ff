import { HeartCrack } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { isWaiting } from '#shared/rules/engine';
import type { Hit } from '#shared/rules/fights';
import { featuresOf } from '#shared/rules/rulesets';
import { useCampaign, useKept } from '../store';
import { Button, Form, Row, Stack, Text, TextField, useKeys } from '../ui';
import { useAct } from '../widgets';
import styles from './Checks.module.css';

interface HitDamageProps {
  hit: Hit;
  keys?: { deal: string; waive: string };
}

/** One click rolls the attack's own dice. What is typed, a real total or other dice, takes their place. */
export function HitDamage({ hit: { attack, target }, keys }: HitDamageProps): ReactNode {
  const check = useCampaign(({ scene }) => scene.lastCheck);
  const poison = useCampaign(({ library }) => byId(library.poisons, attack.poisonId));
  const { halfSaves } = useCampaign(featuresOf);
  const waits = useCampaign(isWaiting);
  const [typed, setTyped] = useKept('hit damage', '', JSON.stringify(check));
  const [act, refusal] = useAct();
  // A player who rolled the attack is about to roll its damage.
  const wasTyped = check?.attempts[0]?.result?.typed;
  const amount = typed.trim() || attack.damage;

  function deal(): void {
    const lack = amount === '' && !poison && 'Type the damage, as dice or a number.';
    if (act(lack || { type: 'dealHit', amount: amount || undefined })) setTyped(undefined);
  }
  const waive = (): boolean => act({ type: 'waiveHit' });
  useKeys(keys && !waits ? { [keys.deal]: deal, [keys.waive]: waive } : {});

  return (
    // The box takes the cursor after a typed hit, and leaves the keys working unless they could be part of dice.
    <Form onSubmit={deal} data-shortcuts={keys && (typed === '' ? '' : keys.deal)}>
      <Stack gap={1}>
        <Row gap={1} wrap={false}>
          <TextField
            hideLabel
            autoFocus={wasTyped}
            label="Damage, as dice or a number"
            width={76}
            placeholder={attack.damage || 'damage'}
            value={typed}
            onDraft={setTyped}
          />
          <Button
            type="submit"
            variant="danger"
            icon={HeartCrack}
            keyHint={keys?.deal}
            className={styles.deal}
          >
            <Text truncate>Deal {amount} damage</Text>
          </Button>
        </Row>
        <Row justify="end">
          <Button size="small" variant="quiet" keyHint={keys?.waive} onPress={waive}>
            No damage
          </Button>
        </Row>
        {poison && (
          <Text tone="warn" size="small">
            {target.name} is also exposed to {poison.name}
            {!halfSaves && `, DC ${poison.dc}`}.
          </Text>
        )}
        {refusal}
      </Stack>
    </Form>
  );
}
