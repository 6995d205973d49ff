import type { Campaign } from '../../model';
import { whyHelpless } from '../ailments';
import { chanceOf, type PreparedTest, totalOf } from '../checks';
import { travellers } from '../party';

/** The test of whoever is `preferred` if they can act, or else of the likeliest to pass. The first wins a tie. */
export function bestAt(
  campaign: Campaign,
  prepare: (who: string) => PreparedTest,
  preferred: string | null = null,
): PreparedTest | undefined {
  const able = travellers(campaign).filter((one) => !whyHelpless(campaign, one));
  const tests = able.map(({ id }) => prepare(id)).filter(({ barred }) => barred === null);
  const named = tests.find(({ test }) => test.who === preferred);
  if (named) return named;
  // The odds are slow to work out, and are needed only between those who roll in different ways.
  const rivals = tests
    .filter(({ fails }) => fails === null)
    .sort((a, b) => totalOf(b.modifiers) - totalOf(a.modifiers))
    .filter((one, at, all) => all.findIndex(({ mode }) => mode === one.mode) === at);
  return rivals.sort((a, b) => chanceOf(campaign, b) - chanceOf(campaign, a))[0] ?? tests[0];
}
