import { whole } from '../../model';
import { type HazardFigure, minutesFigure } from '../hazards';

/** How long each light lasts, and how often a place's table is checked. */
export const INSIDE_FIGURES = {
  torch: minutesFigure('torch', 'A torch burns', 60),
  oil: minutesFigure('flask', 'A flask of oil burns', 240),
  checks: {
    id: 'turnsToCheck',
    label: 'An encounter check every',
    usual: 3,
    unit: 'turns',
    schema: whole(1, 144),
  },
} satisfies Record<string, HazardFigure>;
