import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Being } from '#shared/model';
import { modifiersOf, totalOf } from '#shared/rules/checks';
import { useCampaign, useKept } from '../../store';
import { DiceBox, leaveField, Row } from '../../ui';
import { act } from '../../widgets';

export interface InitiativeDice {
  box: (being: Being, isDisabled?: boolean) => ReactNode;
  /** For everyone who has no place yet: by their real die, or else by the app's. */
  roll: () => void;
}

export function useInitiativeDice(): InitiativeDice {
  const campaign = useCampaign();
  const [typed, setTyped] = useKept<[id: string, die: number][]>(
    'initiative dice',
    [],
    String(campaign.clock),
  );

  function type(id: string, die: number | null): void {
    const others = typed.filter(([other]) => other !== id);
    setTyped(die === null ? others : [...others, [id, die]]);
  }

  return {
    box: (being, isDisabled) => (
      <Row gap={1} wrap={false}>
        <DiceBox
          label={`${being.name}'s initiative die`}
          value={typed.find(([id]) => id === being.id)?.[1] ?? null}
          isDisabled={isDisabled}
          onChange={(die) => type(being.id, die)}
        />
        {signed(totalOf(modifiersOf(campaign, being, { kind: 'initiative' })))}
      </Row>
    ),
    roll() {
      if (!act({ type: 'rollInitiative', dice: Object.fromEntries(typed) })) return;
      setTyped(undefined);
      leaveField();
    },
  };
}
