import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useOpenCampaign } from '../store';
import { Kbd, Modal } from '../ui';
import { allChoices, diceChoice, type Choice } from './choices';
import { closeOverlay } from './overlay';
import styles from './Palette.module.css';
import { search } from './search';

const MOST_SHOWN = 60;

export function Palette(): ReactNode {
  const campaign = useOpenCampaign();
  const [query, setQuery] = useState('');
  const input = useRef<HTMLInputElement>(null);
  // Not `autoFocus`, which comes while a dialog beneath still keeps the focus to itself.
  useEffect(() => input.current?.focus(), []);
  const dice = campaign ? diceChoice(query) : undefined;
  const found = search(allChoices(campaign), query);
  const choices = [...(dice && 'run' in dice ? [dice] : []), ...found.slice(0, MOST_SHOWN)];

  return (
    <Modal label="Command palette" onClose={closeOverlay}>
      <Command
        className={styles.palette}
        label="Search or roll dice"
        shouldFilter={false}
        vimBindings={false}
        loop
      >
        <div className={styles.query}>
          <Search size={18} aria-hidden />
          <Command.Input
            ref={input}
            value={query}
            onValueChange={setQuery}
            placeholder={campaign ? 'An action, a screen, a name, or dice such as 2d6+1' : 'Search'}
          />
          <Kbd isDecorative>Esc</Kbd>
        </div>
        <Command.List className={styles.list}>
          {choices.map((choice) => (
            <Line key={choice.id} choice={choice} />
          ))}
        </Command.List>
        <p className={styles.foot} role="status">
          {choices.length === 0 && (dice && 'message' in dice ? dice.message : 'Nothing goes by that name.')}
          {found.length > MOST_SHOWN && 'Type to find the rest.'}
        </p>
      </Command>
    </Modal>
  );
}

function Line({ choice }: { choice: Choice }): ReactNode {
  function choose(): void {
    closeOverlay();
    choice.run();
  }
  return (
    <Command.Item className="pickedLine" value={choice.id} onSelect={choose}>
      <choice.icon size={16} aria-hidden />
      <span>{choice.label}</span>
      {choice.kind && <small>{choice.kind}</small>}
      {choice.key && <Kbd isDecorative>{choice.key}</Kbd>}
    </Command.Item>
  );
}
