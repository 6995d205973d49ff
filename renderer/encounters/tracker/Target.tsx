import { Crosshair } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Being } from '#shared/model';
import { alertnessOf } from '#shared/rules/perception';
import { Afflictions, ConditionDialog, HealthDialog } from '../../ailments';
import { useCampaign, useKeptForNow } from '../../store';
import { Button, Card, Form, leaveField, Row, TextField, useKeys } from '../../ui';
import { BeingName, HealthBar, useAct } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import styles from './Tracker.module.css';

/** Whoever was pressed in the order: their health and conditions, to change without an attack. */
export function Target({ being }: { being: Being }): ReactNode {
  const alertness = useCampaign((campaign) => alertnessOf(campaign, being));
  const [amount, setAmount] = useKeptForNow('target amount', '', being.id);
  const [act, refusal] = useAct();
  const [open, setOpen] = useState<'damage' | 'heal' | 'condition'>();
  const field = useRef<HTMLInputElement>(null);
  const close = (): void => setOpen(undefined);

  function change(type: 'damage' | 'heal'): void {
    if (amount.trim() === '') return setOpen(type);
    if (!act({ type, who: [being.id], amount: amount.trim() })) return;
    setAmount('');
    leaveField();
  }
  useKeys({
    [KEYS.health.key]: () => field.current?.focus(),
    [KEYS.condition.key]: () => setOpen('condition'),
  });

  return (
    <Card
      aria-label={`Target: ${being.name}`}
      icon={Crosshair}
      title={<BeingName name={being.name} />}
      subtitle={`Defence ${being.defence} · Alertness ${alertness}`}
      className={styles.panel}
    >
      <HealthBar being={being} />
      <Afflictions being={being} />
      <Form onSubmit={() => change('damage')}>
        <Row gap={1} align="start" wrap={false}>
          <TextField
            ref={field}
            hideLabel
            label="Amount, as dice or a number"
            className={styles.amount}
            placeholder="2d6"
            value={amount}
            onDraft={setAmount}
          />
          <Button type="submit" size="small">
            Damage
          </Button>
          <Button size="small" onPress={() => change('heal')}>
            Heal
          </Button>
          <Button size="small" onPress={() => setOpen('condition')}>
            Condition…
          </Button>
        </Row>
      </Form>
      {refusal}
      {open === 'condition' && <ConditionDialog who={[being.id]} onClose={close} />}
      {(open === 'damage' || open === 'heal') && (
        <HealthDialog kind={open} who={[being.id]} onClose={close} />
      )}
    </Card>
  );
}
