import { type ReactNode, useState } from 'react';
import { listed } from '#shared/core';
import type { PromptOf, Provision } from '#shared/model';
import { costOfGoingWithout } from '#shared/rules/hazards';
import { travellers } from '#shared/rules/party';
import { servingOrder, stockOf } from '#shared/rules/travel';
import { useCampaign } from '../store';
import { Button, Checkbox, Grid, Text } from '../ui';
import { act, CAUSE_LOOKS } from '../widgets';
import { Question } from './Question';

const WORDS = {
  food: { icon: CAUSE_LOOKS.hunger.icon, ask: 'Who eats?', served: 'Eats' },
  water: { icon: CAUSE_LOOKS.thirst.icon, ask: 'Who drinks?', served: 'Drinks' },
};

function Fate({ text, couldKill }: { text: string; couldKill: boolean }): ReactNode {
  if (!couldKill) return text;
  return (
    <Text tone="bad" strong>
      {text}. This could kill.
    </Text>
  );
}

/** With nothing to share there is nothing to choose, so those who fare alike share a line. */
function Fates({ provision }: { provision: Provision }): ReactNode {
  const campaign = useCampaign();
  const people = travellers(campaign);
  const alike = new Map<string, { names: string[]; text: string; couldKill: boolean }>();
  for (const person of people) {
    const cost = costOfGoingWithout(campaign, person, provision);
    const key = `${cost.text} ${cost.couldKill}`;
    alike.set(key, { ...cost, names: [...(alike.get(key)?.names ?? []), person.name] });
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
  const campaign = useCampaign();
  const stock = stockOf(campaign, provision);
  const people = travellers(campaign);
  const [chosen, setChosen] = useState<string[]>();
  const byProtocol = servingOrder(campaign, provision)
    .slice(0, stock)
    .map(({ id }) => id);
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
        <Fates provision={provision} />
      ) : (
        <Grid min={190} gap={2}>
          {people.map((person) => {
            const { id, name } = person;
            const isServed = served.includes(id);
            return (
              <Checkbox
                key={id}
                label={name}
                description={isServed ? verb : <Fate {...costOfGoingWithout(campaign, person, provision)} />}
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
