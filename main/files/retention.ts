import type { BackupReason } from '#shared/host';

export interface Dated {
  time: number;
  reason: BackupReason;
}

const DAY_MS = 86_400_000;
const BACKUP_EVERY_MS = 5 * 60_000;
const EVENTS_KEPT = 20;

/** Periods are counted among those that have a backup, so a year away from the game ages nothing out. */
const GENERATIONS = [
  { kept: 12, periodMs: 1 },
  { kept: 14, periodMs: DAY_MS },
  { kept: 52, periodMs: 7 * DAY_MS },
];

export function backupIsDue(newest: Dated | undefined, now: number): boolean {
  // The distance counts either way, in case the computer's clock has been put back.
  return !newest || Math.abs(now - newest.time) >= BACKUP_EVERY_MS;
}

/**
 * The backups that no generation needs. Each period keeps its first, which holds the campaign as it was
 * before that day's or week's play, and so before any mistake made in it.
 */
export function expired<T extends Dated>(newestFirst: T[]): T[] {
  const routine = newestFirst.filter(({ reason }) => reason === 'routine');
  const kept = new Set(newestFirst.filter(({ reason }) => reason !== 'routine').slice(0, EVENTS_KEPT));
  for (const generation of GENERATIONS) {
    const firstOfPeriod = new Map(
      routine.map((backup) => [Math.floor(backup.time / generation.periodMs), backup]),
    );
    for (const backup of [...firstOfPeriod.values()].slice(0, generation.kept)) kept.add(backup);
  }
  return newestFirst.filter((backup) => !kept.has(backup));
}
