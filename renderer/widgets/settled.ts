import type { ReactNode } from 'react';
import { useLastStep } from '../store';

/** The last step, if it let the dice settle an encounter. */
export function useSettlingStep(): ReturnType<typeof useLastStep> {
  const step = useLastStep();
  const type = step?.command.type;
  return type === 'settleEncounter' || type === 'settleFight' ? step : null;
}

/** For a screen's own Continue. What the dice settled is shown above every screen, and has that button. */
export function UnlessSettled({ children }: { children: ReactNode }): ReactNode {
  return useSettlingStep() ? null : children;
}
