import { type ReactNode, useState } from 'react';
import { LinkButton } from './controls/Button';

/** The start of a long list, and the link to put below it that shows `step` more. */
export function useShowMore<Item>(items: readonly Item[], step: number): [shown: Item[], more: ReactNode] {
  const [count, setCount] = useState(step);
  const more = count < items.length && (
    <div>
      <LinkButton onPress={() => setCount(count + step)}>
        Show more of the other {items.length - count}
      </LinkButton>
    </div>
  );
  return [items.slice(0, count), more];
}
