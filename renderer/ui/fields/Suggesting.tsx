/* oxlint-disable jsx-a11y/interactive-supports-focus -- The focus stays in the box, which names the option in hand. */
import { type InputHTMLAttributes, type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { Popover } from 'react-aria-components';
import overlay from '../controls/Overlay.module.css';

interface SuggestingProps extends InputHTMLAttributes<HTMLInputElement> {
  suggest: (typed: string) => readonly string[];
  onPick: (text: string) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/**
 * A text box with a list under it. An arrow key or a click only fills the box, so Enter means what it does in any field.
 * React Aria's combo box would keep the first Enter for closing its list.
 */
export function Suggesting({ suggest, onPick, ...input }: SuggestingProps): ReactNode {
  const [offered, setOffered] = useState<readonly string[]>([]);
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const isOpen = offered.length > 0;
  const at = offered.indexOf(String(input.value));
  const close = (): void => setOffered([]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = STEPS[event.key];
    const next = step && offered.at(Math.max(-1, at + step) % offered.length);
    if (next) {
      event.preventDefault();
      onPick(next);
    }
    if (event.key === 'Enter' || event.key === 'Escape') close();
    input.onKeyDown?.(event);
  }

  return (
    <>
      <input
        {...input}
        ref={box}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          const typed = event.target.value;
          setOffered(typed.trim() ? suggest(typed).filter((text) => text !== typed) : []);
          input.onChange?.(event);
        }}
        onBlur={(event) => {
          close();
          input.onBlur?.(event);
        }}
      />
      <Popover
        className={overlay.popover}
        triggerRef={box}
        placement="bottom start"
        offset={4}
        isNonModal
        isOpen={isOpen}
        onOpenChange={close}
      >
        <div id={id} role="listbox" aria-label="Suggestions" className={overlay.list}>
          {offered.map((text, index) => (
            <div
              key={text}
              id={`${id}-${index}`}
              role="option"
              dir="auto"
              className={overlay.item}
              aria-selected={index === at}
              data-focused={index === at || undefined}
              onMouseDown={(event) => {
                event.preventDefault();
                onPick(text);
                close();
              }}
            >
              {text}
            </div>
          ))}
        </div>
      </Popover>
    </>
  );
}
