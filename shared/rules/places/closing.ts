import { mustFind, peek } from '../../core';
import type { Way } from '../../model';
import type { Play } from '../engine';

/** Closes a way to travellers and disease alike, or opens it. The clock may call it, even in a forecast's run. */
export function closeWay({ campaign, journal }: Play, wayId: string, isClosed: boolean): void {
  const before = peek(campaign.world.ways);
  const old = mustFind(before, wayId, 'way');
  const { closed = false, ...open } = old;
  if (closed === isClosed) return;
  const changed = isClosed ? { ...open, closed: true } : open;
  // A new list, since a run shares the old one, and an edited draft would be copied at each dawn.
  const ways = Object.freeze(before.map((way) => (way === old ? changed : way))) as Way[];
  if (campaign.whole) campaign.world.ways = ways;
  else campaign.world = { ...campaign.world, ways };
  journal?.add('wayClosed', { way: old.name, isClosed });
}
