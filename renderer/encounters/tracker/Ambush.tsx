import { VenetianMask } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { signed } from '#shared/core';
import { type Command, type Side, sneaksOf } from '#shared/play';
import { prepareTest, reasonsOf, skillName, totalOf } from '#shared/rules/checks';
import { opponentsOf } from '#shared/rules/party';
import { alertnessOf, sneakTest } from '#shared/rules/perception';
import { useTestDice } from '../../checks';
import { dispatch, useCampaign } from '../../store';
import { Button, Checkbox, Dialog, Notice, Row, Segmented, Spacer, Stack, Text } from '../../ui';

function AmbushDialog({ onClose }: { onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const [side, setSide] = useState<Side>('foes');
  const [rollsOnce, setRollsOnce] = useState({ foes: true, party: false });
  const typed = useTestDice('ambush', 'sneak');
  const [problem, setProblem] = useState<string>();
  const sneaks = sneaksOf(campaign, side);
  const rollers = (rollsOnce[side] ? sneaks.slice(0, 1) : sneaks).map(({ id }) =>
    prepareTest(campaign, sneakTest(campaign, id)),
  );
  const alertness = sneaks
    .slice(0, 1)
    .flatMap((sneak) => opponentsOf(campaign, sneak).map((being) => alertnessOf(campaign, being)));
  const hiders = sneaks.filter(({ hiding }) => hiding).map(({ id }) => id);

  function play(command: Command): void {
    const refusal = dispatch(command);
    if (refusal) return setProblem(refusal.message);
    typed.clear();
    onClose();
  }

  function roll(): void {
    const tests = rollers.map((roller) => ({ ...roller.test, dice: typed.diceOf(roller) }));
    play(
      rollsOnce[side]
        ? { type: 'sneakTogether', side, dice: tests[0]?.dice }
        : { type: 'check', tests, purpose: { kind: 'sneak' } },
    );
  }

  return (
    <Dialog
      title="Ambush"
      onClose={onClose}
      onSubmit={roll}
      actions={
        <>
          {hiders.length > 0 && (
            <Button onPress={() => play({ type: 'stopHiding', who: hiders })}>Stop hiding</Button>
          )}
          <Button autoFocus type="submit" variant="primary" isDisabled={rollers.length === 0}>
            Roll {skillName(campaign, 'stealth')}
          </Button>
        </>
      }
    >
      <Segmented
        label="Who lies in wait"
        value={side}
        onChange={setSide}
        options={[
          { value: 'foes', label: 'The creatures' },
          { value: 'party', label: 'The party' },
        ]}
      />
      <Text as="p" tone="soft">
        {skillName(campaign, 'stealth')} must reach each observer’s Alertness
        {alertness.length > 0 && ` (lowest ${Math.min(...alertness)}, highest ${Math.max(...alertness)})`}.
        Whoever notices nobody is ambushed, and loses the first round.
      </Text>
      <Checkbox
        label="One roll for the whole side, by the least stealthy"
        isSelected={rollsOnce[side]}
        onChange={(once) => setRollsOnce({ ...rollsOnce, [side]: once })}
      />
      <Stack gap={1}>
        {rollers.map((roller) => (
          <Row key={roller.being.id}>
            <Text strong>
              {roller.being.name} {signed(totalOf(roller.modifiers))}
            </Text>
            <Text tone="soft" size="small">
              {reasonsOf(roller).join(' · ')}
            </Text>
            <Spacer />
            {typed.boxes(roller)}
          </Row>
        ))}
      </Stack>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}

export function Ambush(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={VenetianMask} onPress={() => setOpen(true)}>
        Ambush…
      </Button>
      {isOpen && <AmbushDialog onClose={() => setOpen(false)} />}
    </>
  );
}
