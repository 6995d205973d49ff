import { useRef, useState } from 'react';
import { useKept, useOpenCampaign } from '../store';
import { useFormEnd } from '../ui';

/**
 * `useState` for a dialog. If that is left by Escape, a click outside or a reload, it opens again as it was, so long as
 * it is `about` the same thing and the clock has not moved. Playing or cancelling it drops what was kept.
 */
export function useFormState<Value>(
  name: string,
  first: Value,
  about: unknown = '',
): [Value, (next: Value | ((now: Value) => Value)) => void] {
  const [kept, keep] = useKept(`form ${name}`, first, JSON.stringify([useOpenCampaign()?.clock, about]));
  const [value, setValue] = useState(kept);
  // One event may make two changes.
  const latest = useRef(value);
  useFormEnd(() => keep(undefined));
  return [
    value,
    (next) => {
      latest.current = next instanceof Function ? next(latest.current) : next;
      setValue(latest.current);
      keep(latest.current);
    },
  ];
}
