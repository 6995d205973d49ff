import { useEffect, useEffectEvent } from 'react';

const listeners = new Set<() => void>();

/** The open form has been played or cancelled. Escape, a click outside and a reload only leave it. */
export function endForm(): void {
  for (const listener of listeners) listener();
}

export function useFormEnd(listener: () => void): void {
  const onEnd = useEffectEvent(listener);
  useEffect(() => {
    const hear = (): void => onEnd();
    listeners.add(hear);
    return () => void listeners.delete(hear);
  }, []);
}
