import type { ReactNode } from 'react';
import { travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Button, Chips, optionsOf, Panel, Row } from '../ui';
import { act } from '../widgets';

const HABITS = [
  { habit: 'rollsOwnDice', label: 'Rolls their own dice' },
  { habit: 'absent', label: 'Absent tonight' },
  { habit: 'coldGear', label: 'Wears cold gear' },
  { habit: 'heatGear', label: 'Wears heat gear' },
] as const;

export function DiceAndGear(): ReactNode {
  const living = useCampaign(travellers);
  if (living.length === 0) return null;

  return (
    <Panel
      title="Dice and gear"
      subtitle="The app rolls for everyone else, but always asks before a roll that could kill."
    >
      {HABITS.map(({ habit, label }) => {
        const ids = living.filter((character) => character[habit]).map(({ id }) => id);
        const allHave = ids.length === living.length;
        const word = allHave ? 'Nobody' : 'Everyone';
        const choose = (who: string[]): boolean => act({ type: 'setHabit', habit, who });
        return (
          <Row key={habit} align="end" justify="between" wrap={false}>
            <Chips label={label} options={optionsOf(living)} value={ids} onChange={choose} />
            <Button
              size="small"
              variant="quiet"
              aria-label={`${label}: ${word}`}
              onPress={() => choose(allHave ? [] : living.map(({ id }) => id))}
            >
              {word}
            </Button>
          </Row>
        );
      })}
    </Panel>
  );
}
