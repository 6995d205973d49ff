import { useEffect, useState } from 'react';

const LULL_MS = 350;

/** Plain data as it stood at the last pause in its changes. It keeps its identity while it stays the same. */
export function useLull<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState({ json, value });
  useEffect(() => {
    if (json === settled.json) return undefined;
    const timer = setTimeout(() => setSettled({ json, value: JSON.parse(json) as Value }), LULL_MS);
    return () => clearTimeout(timer);
  }, [json, settled.json]);
  return settled.value;
}
