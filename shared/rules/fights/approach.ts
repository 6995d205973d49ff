import { rollDie } from '../../core/dice';
import { type Temper, TEMPERS, USUAL_TEMPER } from '../../model';
import type { Band } from '../encounters';
import type { Play } from '../engine';

/** A wary meeting comes to blows one time in so many. */
export const WARY_ODDS = 3;

/** That of the fiercest among them. */
export function temperOf(bands: readonly Band[]): Temper {
  const ranks = bands.map(({ creature }) => TEMPERS.indexOf(creature.temper ?? USUAL_TEMPER));
  return TEMPERS[Math.max(0, ...ranks)] ?? USUAL_TEMPER;
}

/** Whether creatures that are met would attack. */
export function meansHarm({ random, journal }: Play, bands: readonly Band[]): boolean {
  const temper = temperOf(bands);
  if (temper !== 'wary') return temper === 'hostile';
  const total = rollDie(WARY_ODDS, random);
  const roll = { dice: `1d${WARY_ODDS}`, faces: [total], typed: false, modifiers: [], total };
  journal?.add('wariness', { attacks: total === 1, roll });
  return total === 1;
}
