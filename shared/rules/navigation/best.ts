import type { Campaign } from '../../model';
import { whyHelpless } from '../ailments';
import { chanceOf, type PreparedTest } from '../checks';
import { travellers } from '../party';

/** The test of whoever is `preferred` if they can act, or else of the likeliest to pass. The first wins a tie. */
export function bestAt(
  campaign: Campaign,
  prepare: (who: string) => PreparedTest,
  preferred: string | null = null,
): PreparedTest | undefined {
  const able = travellers(campaign).filter((one) => !whyHelpless(campaign, one));
  const tests = able.map(({ id }) => prepare(id)).filter(({ barred }) => barred === null);
  const chances = tests.map((one) => (one.test.who === preferred ? Infinity : chanceOf(campaign, one)));
  return tests[chances.indexOf(Math.max(...chances))];
}
