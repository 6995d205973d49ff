import { useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Campaign } from '#shared/model';
import { chanceOf, prepareTest } from '#shared/rules/checks';
import { travellers } from '#shared/rules/party';
import { forageTest } from '#shared/rules/travel';
import { CheckResult, TestPreview, useTestDice } from '../../checks';
import { dispatch, useCampaign } from '../../store';
import { Button, Chips, Dialog, DiceBox, Notice, NumberField, optionsOf, Text } from '../../ui';

function bestForager(campaign: Campaign): string[] {
  const chance = (id: string): number => chanceOf(campaign, prepareTest(campaign, forageTest(campaign, id)));
  return travellers(campaign)
    .map(({ id }) => id)
    .toSorted((a, b) => chance(b) - chance(a))
    .slice(0, 1);
}

export function Forage({ onClose }: { onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const { finds, hours, dc: usualDc } = campaign.rules.forage;
  const [chosen, setChosen] = useState(() => bestForager(campaign));
  const [dc, setDc] = useState(usualDc);
  const typed = useTestDice('forage');
  const [amount, setAmount] = useState<number | null>(null);
  const [hasRolled, setRolled] = useState(false);
  const [problem, setProblem] = useState<string>();
  const present = travellers(campaign);
  const tests = present
    .filter(({ id }) => chosen.includes(id))
    .map(({ id }) => ({ ...forageTest(campaign, id), dc }));
  const isAlone = tests.length === 1;

  function roll(): void {
    const refusal = dispatch({
      type: 'check',
      purpose: { kind: 'forage' },
      tests: tests.map((test) => ({
        ...test,
        dice: typed.diceOf(prepareTest(campaign, test)),
        amount: isAlone && amount !== null ? amount : undefined,
      })),
    });
    setProblem(refusal?.message);
    setRolled(!refusal);
    if (!refusal) typed.clear();
  }

  if (hasRolled && campaign.scene.lastCheck) {
    return (
      <Dialog
        title="Forage"
        onClose={onClose}
        actions={
          <Button variant="primary" onPress={onClose}>
            Done
          </Button>
        }
      >
        <CheckResult purposes={['forage']} bare />
        <Text tone="soft">The party has {counted(campaign.supplies.rations, 'ration')}.</Text>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Forage"
      onClose={onClose}
      onSubmit={roll}
      actions={
        <>
          <Button slot="close">Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={tests.length === 0}>
            Roll
          </Button>
        </>
      }
    >
      <Text as="p" tone="soft">
        Each success brings in {finds} rations.{' '}
        {hours > 0 &&
          `It holds up the march for ${counted(hours, 'hour')}, so after the day’s halt it costs no distance.`}
      </Text>
      <Chips label="Who forages" options={optionsOf(present)} value={chosen} onChange={setChosen} />
      <NumberField label="DC" width={72} min={1} max={100} value={dc} onDraft={setDc} />
      {tests.map((test) => (
        <TestPreview key={test.who} test={test}>
          {typed.boxes(prepareTest(campaign, test))}
        </TestPreview>
      ))}
      {isAlone && (
        <DiceBox showsLabel label={`Their ${finds}`} dice={finds} value={amount} onChange={setAmount} />
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
