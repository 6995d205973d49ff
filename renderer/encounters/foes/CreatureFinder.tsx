import { Command } from 'cmdk';
import { useRef, useState, type ReactNode } from 'react';
import { useFilter } from 'react-aria-components';
import type { Creature } from '#shared/model';
import { blankCreature, singular } from '#shared/rules/tables';
import { useCampaign } from '../../store';
import { newId, Text, VisuallyHidden, useByName } from '../../ui';
import { summaryOf } from '../creatures/summary';
import picker from '../Picker.module.css';

const MOST_SHOWN = 60;

interface CreatureFinderProps {
  onPick: (creature: Creature, count: number) => void;
}

/** Takes "3 wolves" for three of the library's wolf, and any other name for a creature with usual numbers. */
export function CreatureFinder({ onPick }: CreatureFinderProps): ReactNode {
  const creatures = useByName(useCampaign(({ library }) => library.creatures));
  const [query, setQuery] = useState('');
  const [picks, setPicks] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const filter = useFilter({ sensitivity: 'base' });
  const typedCount = /^[1-9]\d{0,2}(?= )/.exec(query.trimStart())?.[0] ?? '';
  const count = Number(typedCount || 1);
  const typed = query.trim().slice(typedCount.length).trim();
  const wanted = count > 1 ? singular(typed) : typed;
  const isExact = ({ name }: Creature): number => Number(name.toLowerCase() === wanted.toLowerCase());
  const found = typed
    ? creatures
        .filter(({ name }) => filter.contains(name, wanted) || filter.contains(name, typed))
        .sort((a, b) => isExact(b) - isExact(a))
    : creatures;

  function pick(creature: Creature): void {
    onPick(creature, count);
    setQuery('');
    setPicks(picks + 1);
  }

  return (
    <Command
      // Each pick begins afresh, with the cursor in the box and no creature marked.
      key={picks}
      className={picker.picker}
      data-short
      label="Find a creature, or type any name"
      shouldFilter={false}
    >
      <Command.Input
        ref={input}
        autoFocus
        // A name that was typed and not picked must not be left out unseen.
        data-refused={wanted === '' ? undefined : true}
        maxLength={150}
        value={query}
        onValueChange={setQuery}
        placeholder="Find a creature, or type any name: 3 bandits"
      />
      <Command.List label="Creatures">
        {query.trim() === '' && (
          <VisuallyHidden>
            <Command.Item value="no more" onSelect={() => input.current?.form?.requestSubmit()}>
              No more creatures
            </Command.Item>
          </VisuallyHidden>
        )}
        {found.slice(0, MOST_SHOWN).map((creature) => (
          <Command.Item key={creature.id} value={creature.id} onSelect={() => pick(creature)}>
            <b>{creature.name}</b> <Text tone="faint">{summaryOf(creature)}</Text>
          </Command.Item>
        ))}
        {wanted !== '' && (
          <Command.Item value="bare name" onSelect={() => pick(blankCreature(newId(), wanted))}>
            <b>“{wanted}”</b> <Text tone="faint">not in the library: set its numbers below</Text>
          </Command.Item>
        )}
      </Command.List>
      <Text tone="faint" size="small">
        {wanted === '' ? 'Type a name, or pick from the list.' : 'Press Enter to add the one that is marked.'}
      </Text>
    </Command>
  );
}
