import { useState } from 'react';
import { useCampaign } from '../store';

/** The clock as it stood before it last moved on. After an undo, that is now. */
export function useClockBefore(): number {
  const clock = useCampaign((campaign) => campaign.clock);
  const [seen, setSeen] = useState({ before: clock, clock });
  if (seen.clock !== clock) setSeen({ before: Math.min(seen.clock, clock), clock });
  return seen.before;
}
