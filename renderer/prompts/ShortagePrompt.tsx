import { type ReactNode, useState } from 'react';
import { listed } from '#shared/core';
import type { PromptOf } from '#shared/model';
import { costOfGoingWithout } from '#shared/rules/hazards';
import { eatersOf, servingOrder, stockOf } from '#shared/rules/travel';
import { useCampaign } from '../store';
import { Button, Checkbox, Grid, Text } from '../ui';
import { act, CAUSE_LOOKS } from '../widgets';
import { Question } from './Question';

const WORDS = {
  food: { icon: CAUSE_LOOKS.hunger.icon, ask: 'Who eats?', served: 'Eats' },
  water: { icon: CAUSE_LOOKS.thirst.icon, ask: 'Who drinks?', served: 'Drinks' },
};

interface Mouth {
  id: string;
  name: string;
  cost: { text: string; couldKill: boolean };
}

function Fate({ text, couldKill }: Mouth['cost']): ReactNode {
  if (!couldKill) return text;
  return (
    <Text tone="bad" strong>
      {text}. This could kill.
    </Text>
  );
}

/** With nothing to share there is nothing to choose, so those who fare alike share a line. */
function Fates({ people }: { people: Mouth[] }): ReactNode {
  const alike = new Map<string, { names: string[]; text: string; couldKill: boolean }>();
  for (const { name, cost } of people) {
    const key = `${cost.text} ${cost.couldKill}`;
    alike.set(key, { ...cost, names: [...(alike.get(key)?.names ?? []), name] });
  }
  return [...alike].map(([key, { names, ...cost }]) => (
    <Text key={key} as="div" tone="soft">
      <Text strong>{people.length > 1 && alike.size === 1 ? 'Everyone' : listed(names)}</Text> ·{' '}
      <Fate {...cost} />
    </Text>
  ));
}

export function ShortagePrompt({
  prompt: { id: promptId, of: provision },
}: {
  prompt: PromptOf<'shortage'>;
}): ReactNode {
  const stock = useCampaign((campaign) => stockOf(campaign, provision));
  const people = useCampaign((campaign): Mouth[] =>
    eatersOf(campaign).map((one) => ({
      id: one.id,
      name: one.name,
      cost: costOfGoingWithout(campaign, one, provision),
    })),
  );
  const byProtocol = useCampaign((campaign) => servingOrder(campaign, provision).map(({ id }) => id)).slice(
    0,
    stock,
  );
  const [chosen, setChosen] = useState<string[]>();
  const served = (chosen ?? byProtocol).filter((id) => people.some((person) => person.id === id));
  const { icon, ask, served: verb } = WORDS[provision];
  const tooMany = served.length - stock;

  return (
    <Question
      icon={icon}
      title={
        stock === 0
          ? `There is no ${provision} left`
          : `There is ${provision} for ${stock} of ${people.length}. ${ask}`
      }
      onSubmit={() => act({ type: 'answerShortage', promptId, served })}
      actions={
        <>
          {tooMany > 0 && (
            <Text tone="bad" size="small">
              That is {tooMany} too many.
            </Text>
          )}
          <Button type="submit" variant="primary" data-first isDisabled={tooMany > 0}>
            {served.length === 0 ? 'Go without' : 'Share it out'}
          </Button>
        </>
      }
    >
      {stock === 0 ? (
        <Fates people={people} />
      ) : (
        <Grid min={190} gap={2}>
          {people.map(({ id, name, cost }) => {
            const isServed = served.includes(id);
            return (
              <Checkbox
                key={id}
                label={name}
                description={isServed ? verb : <Fate {...cost} />}
                isSelected={isServed}
                onChange={(serve) =>
                  setChosen(serve ? [...served, id] : served.filter((other) => other !== id))
                }
              />
            );
          })}
        </Grid>
      )}
    </Question>
  );
}
