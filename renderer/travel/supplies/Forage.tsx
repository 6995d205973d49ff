import { useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import { prepareTest } from '#shared/rules/checks';
import { barToForager, barToForaging, bestForagers, forageHere, forageTest } from '#shared/rules/travel';
import { CheckResult, TestPreview, useTestDice } from '../../checks';
import { currentCampaign, useCampaign } from '../../store';
import { Button, Chips, Dialog, DiceBox, dropRequest, Notice, NumberField, optionsOf, Text } from '../../ui';
import { useAct, useFormState } from '../../widgets';

export function Forage(): ReactNode {
  const groupName = useCampaign((campaign) => campaign.groupName);
  const { food: finds, water, dc: usualDc } = useCampaign(forageHere);
  const hours = useCampaign(({ rules }) => rules.forageHours);
  const bar = useCampaign(
    (campaign) =>
      barToForaging(campaign) ??
      (bestForagers(campaign).length === 0 ? 'Everyone who is able has already foraged today.' : null),
  );
  const rations = useCampaign(({ supplies, scene }) => scene.lastCheck && supplies.rations);
  const [chosen, setChosen] = useFormState('foragers', bestForagers(currentCampaign()).slice(0, 1));
  const [dc, setDc] = useFormState('forage DC', usualDc, usualDc);
  const typed = useTestDice('forage');
  const [amount, setAmount] = useFormState<number | null>('forage find', null, finds);
  const [hasRolled, setRolled] = useState(false);
  const [play, refusal] = useAct();
  const present = useCampaign((campaign) =>
    optionsOf(campaign.party.filter((one) => !barToForager(campaign, one))),
  );
  const rolls = useCampaign((campaign) =>
    present
      .filter(({ value }) => chosen.includes(value))
      .map(({ value }) => {
        const test = { ...forageTest(campaign, value), dc };
        return { test, prepared: prepareTest(campaign, test) };
      }),
  );
  const isAlone = rolls.length === 1;

  function roll(): void {
    const isPlayed = play({
      type: 'check',
      purpose: { kind: 'forage' },
      tests: rolls.map(({ test, prepared }) => ({
        ...test,
        dice: typed.diceOf(prepared),
        amount: isAlone && amount !== null ? amount : undefined,
      })),
    });
    setRolled(isPlayed);
    if (isPlayed) typed.clear();
  }

  if (hasRolled && rations !== null) {
    return (
      <Dialog
        title="Forage"
        onClose={dropRequest}
        actions={
          <Button variant="primary" onPress={dropRequest}>
            Done
          </Button>
        }
      >
        <CheckResult purposes={['forage']} bare />
        <Text tone="soft">
          {groupName} has {counted(rations, 'ration')}.
        </Text>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Forage"
      onClose={dropRequest}
      onSubmit={roll}
      cancel="Cancel"
      verb="Roll"
      button={{ isDisabled: rolls.length === 0 || bar !== null }}
    >
      <Text as="p" tone="soft">
        Here a success finds {finds === '1' ? 'one ration' : `${finds || 'no'} rations`}
        {water && ` and ${water} water`}, and a critical twice that. Each may search once a day.{' '}
        {hours > 0 && `It takes ${counted(hours, 'hour')} from the march, or none once they have halted.`}
      </Text>
      <Chips label="Who forages" options={present} value={chosen} onChange={setChosen} />
      <NumberField label="DC" width={72} min={1} max={100} value={dc} onDraft={setDc} />
      {rolls.map(({ test, prepared }) => (
        <TestPreview key={test.who} test={test}>
          {typed.boxes(prepared)}
        </TestPreview>
      ))}
      {isAlone && finds.includes('d') && (
        <DiceBox showsLabel label={`Their ${finds}`} dice={finds} value={amount} onChange={setAmount} />
      )}
      {bar ? <Notice tone="warn">{bar}</Notice> : refusal}
    </Dialog>
  );
}
