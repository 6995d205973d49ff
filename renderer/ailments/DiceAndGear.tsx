import type { ReactNode } from 'react';
import { byId, namesOf } from '#shared/core';
import { CLOTHING, type Clothing, isEquipped, ownsOne, USUAL_GEAR } from '#shared/rules/gear';
import { travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Button, Chips, optionsOf, Panel, Row } from '../ui';
import { act } from '../widgets';

const HABITS = [
  { habit: 'rollsOwnDice', label: 'Rolls their own dice' },
  { habit: 'absent', label: 'Absent tonight' },
] as const;

interface ChoiceProps {
  label: string;
  description?: string;
  ids: string[];
  choose: (who: string[]) => void;
}

function WhoOfAll({ label, description, ids, choose }: ChoiceProps): ReactNode {
  const living = useCampaign(travellers);
  const allHave = ids.length === living.length;
  const word = allHave ? 'Nobody' : 'Everyone';
  return (
    <Row align="end" justify="between" wrap={false}>
      <Chips
        label={label}
        description={description}
        options={optionsOf(living)}
        value={ids}
        onChange={choose}
      />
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
}

function Wearers({ use }: { use: Clothing }): ReactNode {
  const wearers = useCampaign((campaign) =>
    travellers(campaign).filter((one) => isEquipped(campaign, one, use)),
  );
  const borrowers = useCampaign((campaign) => wearers.filter((one) => !ownsOne(campaign, one, use)));
  const ids = wearers.filter((one) => !byId(borrowers, one.id)).map(({ id }) => id);

  function choose(chosen: string[]): void {
    const has = chosen.length > ids.length;
    act({ type: 'setOwnClothing', use, has, who: has ? chosen : ids.filter((id) => !chosen.includes(id)) });
  }

  return (
    <WhoOfAll
      label={`Wears ${USUAL_GEAR[use].name.toLowerCase()}`}
      description={borrowers.length > 0 ? `The group lends some to ${namesOf(borrowers)}.` : undefined}
      ids={ids}
      choose={choose}
    />
  );
}

export function DiceAndGear(): ReactNode {
  const living = useCampaign(travellers);
  if (living.length === 0) return null;

  return (
    <Panel
      title="Dice and gear"
      subtitle="The app rolls for everyone else, but always asks before a roll that could kill."
    >
      {HABITS.map(({ habit, label }) => (
        <WhoOfAll
          key={habit}
          label={label}
          ids={living.filter((character) => character[habit]).map(({ id }) => id)}
          choose={(who) => act({ type: 'setHabit', habit, who })}
        />
      ))}
      {CLOTHING.map((use) => (
        <Wearers key={use} use={use} />
      ))}
    </Panel>
  );
}
