import { type Delta, patch } from '#shared/core';
import type { Campaign } from '#shared/model';
import type { Band } from '#shared/rules/encounters';
import { battlefieldOf, fightOdds, Forecaster, spreadPlayer } from '#shared/views/forecast';

/** What the pool can do. Each task prepares once, and gives a function that plays so many runs, numbered from `first`. */
const TASKS = {
  forecast(campaign: Campaign, { seed, skipsRations }: { seed: number; skipsRations?: boolean }) {
    const forecaster = new Forecaster(campaign, seed, skipsRations);
    return (first: number, runs: number) => forecaster.play(first, runs);
  },
  spread: spreadPlayer,
  /** It is over in one go. */
  fightOdds: (campaign: Campaign, bands: Band[]) => () => fightOdds(battlefieldOf(campaign), bands),
};

export type Task = keyof typeof TASKS;
export type InputOf<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type PartOf<Name extends Task> = ReturnType<ReturnType<(typeof TASKS)[Name]>>;

export type Order =
  /** The campaign comes as a change to that of the job before, so a library or a world is sent only once. */
  | { open: number; task: Task; input: unknown; change: Delta | undefined }
  | { play: number; first: number; runs: number }
  | { close: number };

/** To each `play`, in turn. */
export type Reply = { part: unknown; ms: number } | { fault: string };

type Player = (first: number, runs: number) => unknown;

/** One worker's side of the pool. */
export function server(): (order: Order) => Reply | undefined {
  const jobs = new Map<number, { prepare: () => Player; play?: Player }>();
  let held: Campaign;
  return (order) => {
    if ('close' in order) return void jobs.delete(order.close);
    if ('open' in order) {
      const campaign = (held = patch(held, order.change));
      return void jobs.set(order.open, { prepare: () => TASKS[order.task](campaign, order.input as never) });
    }
    try {
      const job = jobs.get(order.play);
      if (!job) throw new Error('The job is not open.');
      job.play ??= job.prepare();
      const began = performance.now();
      return { part: job.play(order.first, order.runs), ms: performance.now() - began };
    } catch (error) {
      return { fault: error instanceof Error ? (error.stack ?? error.message) : String(error) };
    }
  };
}
