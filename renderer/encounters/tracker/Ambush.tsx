import { VenetianMask } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { signed } from '#shared/core';
import { type Side, sneaksOf } from '#shared/play';
import { prepareTest, reasonsOf, skillName, successesNeeded, totalOf } from '#shared/rules/checks';
import { opponentsOf } from '#shared/rules/party';
import { sneakTest, watchersAmong } from '#shared/rules/perception';
import { useTestDice } from '../../checks';
import { useCampaign } from '../../store';
import { Button, Checkbox, Row, Segmented, Spacer, Stack, Text } from '../../ui';
import { act, CommandDialog } from '../../widgets';

function AmbushDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [side, setSide] = useState<Side>('foes');
  const [rollsOnce, setRollsOnce] = useState(false);
  const typed = useTestDice('ambush', 'sneak');
  const { stealth, rollers, alertness, hiders } = useCampaign((campaign) => {
    const sneaks = sneaksOf(campaign, side);
    const first = sneaks.slice(0, 1);
    return {
      stealth: skillName(campaign, 'stealth'),
      rollers: (rollsOnce ? first : sneaks).map(({ id }) => prepareTest(campaign, sneakTest(campaign, id))),
      alertness: first
        .flatMap((sneak) => watchersAmong(campaign, opponentsOf(campaign, sneak)))
        .map((watchers) => watchers.alertness),
      hiders: sneaks.filter(({ hiding }) => hiding).map(({ id }) => id),
    };
  });

  const tests = rollers.map((roller) => ({ ...roller.test, dice: typed.diceOf(roller) }));

  function stopHiding(): void {
    if (!act({ type: 'stopHiding', who: hiders })) return;
    typed.clear();
    onClose();
  }

  return (
    <CommandDialog
      title="Ambush"
      verb={`Roll ${stealth}`}
      button={{ autoFocus: true, isDisabled: rollers.length === 0 }}
      actions={hiders.length > 0 && <Button onPress={stopHiding}>Stop hiding</Button>}
      command={
        rollsOnce
          ? { type: 'sneakTogether', side, dice: tests[0]?.dice }
          : { type: 'check', tests, purpose: { kind: 'sneak' } }
      }
      onPlayed={typed.clear}
      onClose={onClose}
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
        {rollers.length > 1 &&
          `By teamwork, at least ${successesNeeded(rollers.length)} of the ${rollers.length} rolls of `}
        {stealth} must reach each observer’s Alertness
        {alertness.length > 0 && ` (lowest ${Math.min(...alertness)}, highest ${Math.max(...alertness)})`}.
        Whoever notices nobody is ambushed, and loses the first round.
      </Text>
      <Checkbox
        label="One roll for the whole side, by the least stealthy"
        isSelected={rollsOnce}
        onChange={setRollsOnce}
      />
      <Stack gap={1}>
        {rollers.map((roller) => (
          <Row key={roller.being.id} wrap={false}>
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
    </CommandDialog>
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
