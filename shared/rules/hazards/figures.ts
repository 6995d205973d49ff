import type { z } from 'zod';
import { dc, minutes, type Rules } from '../../model';

/** One of a hazard's numbers, which the GM can change on the Rules screen. */
export interface HazardFigure {
  id: string;
  label: string;
  usual: number;
  unit?: string;
  schema: z.ZodInt;
}

export function dcFigure(id: string, label: string, usual: number): HazardFigure {
  return { id, label, usual, schema: dc };
}

export function minutesFigure(id: string, label: string, usual: number): HazardFigure {
  return { id, label, usual, unit: 'min', schema: minutes };
}

export function figureIn(rules: Rules, figure: HazardFigure): number {
  return rules.figures[figure.id] ?? figure.usual;
}
