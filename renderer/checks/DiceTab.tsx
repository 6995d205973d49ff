import { Dices } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useRef } from 'react';
import { asDice, diceProblem } from '#shared/core/dice';
import { useKept, useRecentEntries } from '../store';
import { EntryGift } from '../things';
import {
  Button,
  Checkbox,
  DiceBox,
  Form,
  Notice,
  Panel,
  Row,
  Spacer,
  Text,
  TextField,
  useFocus,
} from '../ui';
import { RollWorking, useAct } from '../widgets';
import { SecretBadge } from './CheckResult';
import styles from './Checks.module.css';
import { DiceSpread } from './DiceSpread';
import { useTabDraft } from './drafts';

const COMMON_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%', '2d6', '3d6', '4d6kh3'];
const ROLLS_SHOWN = 6;
/** How much of refused text is shown on each side of the fault. */
const CONTEXT = 30;

function Problem({ text }: { text: string }): ReactNode {
  const problem = diceProblem(text);
  if (!problem) return null;
  const { position, message } = problem;
  const [fault = ' ', ...after] = text.slice(position, position + CONTEXT);
  return (
    <Notice tone="warn" title={message}>
      <span className={styles.place}>
        {text.slice(Math.max(0, position - CONTEXT), position)}
        <mark>{fault}</mark>
        {after.join('')}
      </span>
    </Notice>
  );
}

function LatestRolls(): ReactNode {
  const rolls = useRecentEntries()
    .filter(({ kind }) => kind === 'dice')
    .slice(-ROLLS_SHOWN)
    .reverse();
  if (rolls.length === 0) return null;
  return (
    <Panel title="Latest rolls">
      {rolls.map(
        (entry, index) =>
          entry.roll && (
            <Row key={entry.seq} wrap={false}>
              <RollWorking roll={entry.roll} size={index === 0 ? 'large' : undefined} />
              <Spacer />
              {entry.secret && <SecretBadge />}
              <EntryGift entry={entry} />
            </Row>
          ),
      )}
    </Panel>
  );
}

/** Any dice, with their exact odds. */
export function DiceTab(): ReactNode {
  const [{ text, secret }, change, { draft, toggle }] = useTabDraft('dice');
  const [total, setTotal] = useKept<number | null>('real total', null);
  const [act, refusal] = useAct();
  const field = useRef<HTMLInputElement>(null);
  const focus = useFocus();
  const charted = asDice(useDeferredValue(text));

  useEffect(() => {
    if (focus.what !== 'dice') return;
    field.current?.focus();
    field.current?.select();
  }, [focus]);

  function roll(): void {
    if (!asDice(text)) return field.current?.focus();
    if (act({ type: 'rollDice', dice: text, total: total ?? undefined, secret })) setTotal(undefined);
  }

  return (
    <div className={styles.columns}>
      <Panel aria-label="Dice box">
        <Form onSubmit={roll}>
          <Row align="end">
            <TextField {...draft('text', 'Dice')} ref={field} placeholder="2d6 + 1" />
            <DiceBox showsLabel label="Real total" dice={text} value={total} onChange={setTotal} />
            <Button type="submit" variant="primary" icon={Dices}>
              Roll
            </Button>
          </Row>
        </Form>
        <Row gap={1}>
          {COMMON_DICE.map((dice) => (
            <Button key={dice} size="small" variant="quiet" onPress={() => change({ text: dice })}>
              {dice}
            </Button>
          ))}
          <Spacer />
          <Checkbox {...toggle('secret', 'Secret')} />
        </Row>
        {refusal}
        {text.trim() === '' ? (
          <Text tone="soft">Type dice such as d20 + 5, 1d6 × 10, 2d4/2 or 2dF.</Text>
        ) : (
          <Problem text={text} />
        )}
        {charted && <DiceSpread dice={charted.text} />}
      </Panel>
      <LatestRolls />
    </div>
  );
}
