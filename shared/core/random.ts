import seedrandom from 'seedrandom';
import type { Random } from './dice';

export interface DiceState {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

export interface Generator extends Random {
  state(): DiceState;
}

export function newDice(seed: string | number): Generator {
  return seedrandom.alea(String(seed), { state: true });
}

export function resumeDice(state: DiceState): Generator {
  return seedrandom.alea('', { state });
}
