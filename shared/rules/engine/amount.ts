import { refuse } from '../../core';
import { knownDice, rollDice } from '../../core/dice';
import type { Working } from '../../model';
import type { Play } from './play';

/** Rolls any dice but a d20 test, or takes the total that real dice showed. */
export function rollAmount(play: Play, text: string, typed?: number): Working {
  const dice = knownDice(text);
  if (typed !== undefined && (typed < dice.min || typed > dice.max)) {
    refuse(`${dice.text} gives ${dice.min} to ${dice.max}, so it cannot be ${typed}.`, 'invalid');
  }
  const faces: number[] = [];
  // Nobody reads the faces of a forecast's dice.
  const total = typed ?? rollDice(dice, play.random, play.journal && faces);
  return { dice: dice.text, faces, typed: typed !== undefined, modifiers: [], total };
}
