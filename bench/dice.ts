import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { newDice } from '#shared/core';
import { parseDice, rollDice } from '#shared/core/dice';
import { against, atLeast, medianTime, type Row } from './measure';

function microsecondsEach(rolls: number, roll: () => number): number {
  let sum = 0;
  const time = medianTime(5, () => {
    for (let done = 0; done < rolls; done++) sum += roll();
  });
  // Using the totals keeps the compiler from dropping the work.
  if (Math.abs(sum / rolls / 5 - 8) > 0.2) throw new Error('2d6+1 does not average 8.');
  return (time * 1000) / rolls;
}

export function benchDice(): Row[] {
  const random = newDice(1);
  const ours = microsecondsEach(500_000, () => rollDice(parseDice('2d6+1'), random));
  const theirs = microsecondsEach(20_000, () => new DiceRoll('2d6+1').total);
  return [
    atLeast(
      'Parse and roll `2d6+1`, faster than rpg-dice-roller',
      theirs / ours,
      20,
      '×',
      against(ours, theirs, ' µs'),
    ),
  ];
}
