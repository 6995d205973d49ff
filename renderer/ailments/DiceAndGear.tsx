import type { ReactNode } from 'react';
import type { SingleCommand } from '#shared/play';
import { useCampaign } from '../store';
import { Button, Chips, Panel, Row } from '../ui';
import { act } from '../widgets';

const HABITS = [
  { field: 'rollsOwnDice', label: 'Rolls their own dice', undoLabel: 'Change who rolls' },
  { field: 'coldGear', label: 'Wears cold gear', undoLabel: 'Change cold gear' },
  { field: 'heatGear', label: 'Wears heat gear', undoLabel: 'Change heat gear' },
] as const;

export function DiceAndGear(): ReactNode {
  const living = useCampaign().party.filter(({ death }) => !death);
  const options = living.map(({ id, name }) => ({ value: id, label: name }));
  if (living.length === 0) return null;

  function choose({ field, undoLabel }: (typeof HABITS)[number], ids: string[]): void {
    const commands = living
      .filter((character) => character[field] !== ids.includes(character.id))
      .map(({ id }): SingleCommand => ({
        type: 'editCharacter',
        id,
        changes: { [field]: ids.includes(id) },
      }));
    act({ type: 'batch', label: undoLabel, commands });
  }

  return (
    <Panel
      title="Dice and gear"
      subtitle="The app rolls for everyone else, but always asks before a roll that could kill."
    >
      {HABITS.map((habit) => {
        const ids = living.filter((character) => character[habit.field]).map(({ id }) => id);
        const allHave = ids.length === living.length;
        const word = allHave ? 'Nobody' : 'Everyone';
        return (
          <Row key={habit.field} align="end" justify="between" wrap={false}>
            <Chips
              label={habit.label}
              options={options}
              value={ids}
              onChange={(chosen) => choose(habit, chosen)}
            />
            <Button
              size="small"
              variant="quiet"
              aria-label={`${habit.label}: ${word}`}
              onPress={() => choose(habit, allHave ? [] : living.map(({ id }) => id))}
            >
              {word}
            </Button>
          </Row>
        );
      })}
    </Panel>
  );
}
