// Much of the scatter in a chance of illness or of a death is the luck of a few saves, whose odds are known exactly.
// If these runs were luckier in them than the odds allow, that is taken out again. Statisticians call it a control variate.

/** A chance, and how many plain runs would fix it as well. */
export interface Estimate {
  chance: number;
  worth: number;
}

/** Whole numbers, added up over runs: how often the thing befell, the luck, its square, and the luck where it befell. */
export interface LuckSums {
  runs: number;
  times: number;
  luck: number;
  squares: number;
  luckThen: number;
}

/** In fewer runs with the thing, or without it, what luck has to do with it cannot be told. */
const FEWEST_TIMES = 20;
/** However well luck seems to explain the runs, they count for no more than so many times their number. */
const MOST_WORTH = 4;

export function blankSums(): LuckSums {
  return { runs: 0, times: 0, luck: 0, squares: 0, luckThen: 0 };
}

export function addLuck(sums: LuckSums, befell: boolean, luck: number): void {
  sums.runs++;
  sums.luck += luck;
  sums.squares += luck * luck;
  if (!befell) return;
  sums.times++;
  sums.luckThen += luck;
}

/** Where the line of best fit through the runs stands at no luck, good or bad. */
export function estimateOf({ runs, times, luck, squares, luckThen }: LuckSums): Estimate {
  const [seen, usualLuck] = [times / Math.max(1, runs), luck / runs];
  const variance = squares / runs - usualLuck ** 2;
  if (Math.min(times, runs - times) < FEWEST_TIMES || variance < 1) return { chance: seen, worth: runs };
  const covariance = luckThen / runs - seen * usualLuck;
  const explained = covariance ** 2 / (variance * seen * (1 - seen));
  return {
    chance: Math.min(1, Math.max(0, seen - (covariance / variance) * usualLuck)),
    worth: runs / Math.max(1 / MOST_WORTH, 1 - explained),
  };
}
