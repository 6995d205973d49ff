import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mode, Purpose, Test } from '#shared/model';
import { chanceOf, type PreparedTest, prepareTest, successesNeeded, teamChance } from '#shared/rules/checks';
import { useCampaign, useKeptForNow } from '../store';
import { Button, Checkbox, DiceEntry, isHeldBack, percent, Row, Segmented, Spacer, Stack, Text } from '../ui';
import { useAct } from '../widgets';
import styles from './Checks.module.css';
import { useTabDraft } from './drafts';
import { MODES } from './modes';
import { OddsTable, type Roller } from './OddsTable';
import { TestPreview } from './TestPreview';
import { useTestDice } from './useTestDice';

interface RollFormProps {
  tests: readonly Test[];
  purpose?: Purpose;
  /** The button's caption. */
  label?: string;
  /** In place of the odds of each outcome. */
  preview?: (rollers: Roller[]) => ReactNode;
  onRolled?: () => void;
  /** Goes beside the button. */
  children?: ReactNode;
}

function usualPreview(rollers: Roller[]): ReactNode {
  const [only, another] = rollers;
  return only && !another ? (
    <TestPreview test={only.prepared.test}>{only.dice}</TestPreview>
  ) : (
    <OddsTable rollers={rollers} />
  );
}

function TeamOdds({ team }: { team: readonly PreparedTest[] }): ReactNode {
  const chance = useCampaign((campaign) => teamChance(team.map((prepared) => chanceOf(campaign, prepared))));
  return (
    <Text strong>
      {successesNeeded(team.length)} of {team.length} must pass: {percent(chance, 1)}
    </Text>
  );
}

/** The odds of some tests, a place for real dice, and the button that rolls the rest. */
export function RollForm({
  tests,
  purpose = { kind: 'check' },
  label = 'Roll',
  preview = usualPreview,
  onRolled,
  children,
}: RollFormProps): ReactNode {
  // Ticking Teamwork changes the purpose, and must not empty the boxes.
  const form = purpose.kind === 'teamwork' ? 'check' : purpose.kind;
  const typed = useTestDice(form, purpose.kind);
  const [act, refusal, clearRefusal] = useAct();
  const [mode, setMode] = useKeptForNow<Mode | undefined>(`${form} mode`, undefined);
  const [{ secret }, , { toggle }] = useTabDraft('secrecy');
  // The rules decide the secrecy of sneaking and of traps.
  const offersSecrecy = purpose.kind !== 'sneak' && !('trapId' in purpose);
  const all = useCampaign((campaign) => tests.map((test) => prepareTest(campaign, { ...test, mode })));

  function roll(): void {
    if (isHeldBack(document)) return;
    const withDice = all.map((prepared) => ({ ...prepared.test, dice: typed.diceOf(prepared) }));
    if (!act({ type: 'check', tests: withDice, purpose, secret: offersSecrecy && secret })) return;
    typed.clear();
    setMode(undefined);
    onRolled?.();
  }

  const rollers = all.map((prepared) => ({ prepared, dice: typed.boxes(prepared) }));
  return (
    <Stack gap={2} onInput={clearRefusal}>
      <DiceEntry onRoll={roll}>
        {tests.length > 0 ? preview(rollers) : <Text tone="soft">Choose who rolls.</Text>}
      </DiceEntry>
      {purpose.kind === 'teamwork' && <TeamOdds team={all} />}
      {refusal}
      <Row gap={3} className={styles.actions}>
        <Button
          variant="primary"
          icon={Dices}
          isDisabled={all.every(({ barred }) => barred !== null)}
          onPress={roll}
        >
          {label}
        </Button>
        {offersSecrecy && <Checkbox {...toggle('secret', 'Secret')} />}
        {children}
        <Spacer />
        <Segmented
          label="Advantage"
          hideLabel
          options={MODES}
          value={mode ?? null}
          onChange={(chosen) => setMode(chosen ?? undefined)}
        />
      </Row>
    </Stack>
  );
}
