import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Being } from '#shared/model';
import { modifiersOf, totalOf } from '#shared/rules/checks';
import { dispatch, useCampaign, useKeptForNow } from '../../store';
import { DiceBox, leaveField, NumberField, Row } from '../../ui';
import { act } from '../../widgets';

const useRealDice = (): [[string, number][], (dice: [string, number][] | undefined) => void] =>
  useKeptForNow<[id: string, die: number][]>('initiative dice', []);

export function InitiativeDie({ being, isDisabled }: { being: Being; isDisabled?: boolean }): ReactNode {
  const [typed, setTyped] = useRealDice();
  const modifier = useCampaign((campaign) => totalOf(modifiersOf(campaign, being, { kind: 'initiative' })));
  const others = typed.filter(([id]) => id !== being.id);
  return (
    <Row gap={1} wrap={false}>
      <DiceBox
        label={`${being.name}'s initiative die`}
        value={typed.find(([id]) => id === being.id)?.[1] ?? null}
        isDisabled={isDisabled}
        onChange={(die) => setTyped(die === null ? others : [...others, [being.id, die]])}
      />
      {signed(modifier)}
    </Row>
  );
}

/** Rolls for everyone who has no place yet: by their real die, or else by the app's. */
export function useInitiativeRoll(): () => void {
  const [typed, setTyped] = useRealDice();
  return () => {
    if (!act({ type: 'rollInitiative', dice: Object.fromEntries(typed) })) return;
    setTyped(undefined);
    leaveField();
  };
}

type FieldProps = { being: Being; value: number | null; width: number; className?: string };

export function InitiativeField({ being, ...field }: FieldProps): ReactNode {
  return (
    <NumberField
      {...field}
      hideLabel
      label={`${being.name}'s initiative`}
      onCommit={(initiative) => dispatch({ type: 'setInitiative', who: being.id, initiative })}
    />
  );
}
