import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { CONDITION_EFFECTS, type ConditionEffect } from '#shared/model';
import { BUILT_IN_CONDITIONS } from '#shared/rules/ailments';
import { Checkbox, Eyebrow, Stack } from '../../ui';
import { ShelfEditor } from './ShelfEditor';

const EFFECTS: Record<ConditionEffect, string> = {
  checkDisadvantage: 'Disadvantage on checks',
  saveDisadvantage: 'Disadvantage on saves',
  attackDisadvantage: 'Disadvantage on attacks',
  attackedWithAdvantage: 'Attacks on it have advantage',
  struckWithAdvantage: 'Melee attacks on it have advantage',
  cannotSee: 'Cannot see',
  cannotHear: 'Cannot hear',
  cannotAct: 'Cannot act, and fails Reflex saves',
  endsWithScene: 'Without a duration, ends when the party travels or rests',
};

export function Conditions(): ReactNode {
  return (
    <ShelfEditor
      shelf="conditions"

      icon={CircleAlert}
      describe={({ id }) => (byId(BUILT_IN_CONDITIONS, id) ? 'Built in' : 'This campaign’s own')}
      verb="Apply…"
    >
      {({ record: { effects }, edit }) => (
        <Stack gap={1} role="group" aria-label="Effects">
          <Eyebrow>What it does</Eyebrow>
          {CONDITION_EFFECTS.map((effect) => (
            <Checkbox
              key={effect}
              label={EFFECTS[effect]}
              isSelected={effects.includes(effect)}
              onChange={(isOn) =>
                edit({ effects: isOn ? [...effects, effect] : effects.filter((other) => other !== effect) })
              }
            />
          ))}
        </Stack>
      )}
    </ShelfEditor>
  );
}
