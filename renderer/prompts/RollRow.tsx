import { Check, EyeOff, Skull, Sparkles, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { signed } from '#shared/core';
import { previewSave, secondDice, type WaitingRoll, type WaitingSave } from '#shared/play';
import { totalOf } from '#shared/rules/checks';
import { FULL_SAVE, HALF_SAVE } from '#shared/rules/rulesets';
import { exactPercent } from '../checks';
import { useCampaign } from '../store';
import { Badge, Button, DiceBox, DiceEntry, Row, Text } from '../ui';
import styles from './Prompts.module.css';
import { answerOf, suffers, type Typed } from './typed';

interface RollRowProps {
  roll: WaitingRoll;
  typed: Typed;
  onType: (changes: Partial<Typed>) => void;
  onDecide: (spend: boolean) => void;
}

function Terms({ save }: { save: WaitingSave }): ReactNode {
  const { dc, modifiers, chance, failed } = save;
  const working = modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(', ');
  return (
    <span className={styles.terms}>
      {dc === null ? (
        <span>
          Full on <b>{FULL_SAVE}</b>, half on <b>{HALF_SAVE}</b>
        </span>
      ) : (
        <span>
          DC <b>{dc}</b>
        </span>
      )}
      <b title={working}>{signed(totalOf(modifiers))}</b>
      <span>
        <b>{exactPercent(chance)}</b> {failed ? 'on a reroll' : 'to pass'}
      </span>
    </span>
  );
}

function Notes({ roll: { save, stakes, danger, secret } }: { roll: WaitingRoll }): ReactNode {
  return (
    <Row gap={1} className={styles.notes}>
      {danger && (
        <Badge tone="bad" icon={Skull}>
          {danger}
        </Badge>
      )}
      {save?.failed && (
        <Text tone="bad" size="small" strong>
          {save.failed.outcome === 'half' ? 'A half save' : 'Failed'} with a total of {save.failed.total}.
        </Text>
      )}
      <Text tone="soft" size="small">
        {stakes}
      </Text>
      {save?.notes.map(({ text, helps }, index) => (
        <Badge key={index} tone={helps === null ? undefined : helps ? 'good' : 'warn'}>
          {text}
        </Badge>
      ))}
      {secret && <Badge icon={EyeOff}>Do not say what it is for</Badge>}
    </Row>
  );
}

export function RollRow({ roll, typed, onType, onDecide }: RollRowProps): ReactNode {
  const { who, what, dice, save } = roll;
  const second = useCampaign((campaign) => secondDice(campaign, roll, typed.first));
  const preview = useCampaign(
    (campaign) => save && previewSave(campaign, save, answerOf(campaign, roll, typed).dice),
  );
  const spend = useRef<HTMLButtonElement>(null);
  const name = `${who}: ${what}`;

  function reroll(): void {
    // One Enter too many after a failure must not cost a point.
    if (typed.first === null) spend.current?.focus();
    else onDecide(true);
  }

  const row = (
    <li className={styles.roll} aria-label={name} data-deadly={roll.danger ? true : undefined}>
      <div className={styles.about}>
        <span>
          <b>{who}</b> {what}
        </span>
        {save && <Terms save={save} />}
        <Notes roll={roll} />
      </div>
      <Row gap={1} justify="end" className={styles.boxes}>
        {/* Before the die, so that Tab always leads from one roller's die to the next one's. */}
        {save?.amount && suffers(save, preview) && (
          <Row gap={1}>
            <Text tone="soft" size="small">
              {save.amount.name}
            </Text>
            <DiceBox
              isOptional
              label={`${name}, ${save.amount.name}`}
              dice={save.amount.dice}
              value={typed.amount}
              onChange={(amount) => onType({ amount })}
            />
          </Row>
        )}
        {preview && (
          <Badge tone={preview.passed ? 'good' : 'bad'} icon={preview.passed ? Check : X}>
            {preview.total} {preview.isHalf ? 'half passes' : preview.passed ? 'passes' : 'fails'}
          </Badge>
        )}
        <DiceBox
          label={`${name}, ${save?.failed ? 'reroll' : 'die'}`}
          dice={dice}
          value={typed.first}
          onChange={(first) => onType({ first })}
        />
        {second && (
          <DiceBox
            label={`${name}, second die`}
            dice={second}
            value={typed.second}
            onChange={(value) => onType({ second: value })}
          />
        )}
        {save?.failed && (
          <>
            <Button ref={spend} icon={Sparkles} onPress={() => onDecide(true)}>
              Spend Willpower ({save.willpower})
            </Button>
            <Button onPress={() => onDecide(false)}>Keep the roll</Button>
          </>
        )}
      </Row>
    </li>
  );
  // A reroll is a decision of its own, apart from the rolls still to be made.
  return save?.failed ? <DiceEntry onRoll={reroll}>{row}</DiceEntry> : row;
}
