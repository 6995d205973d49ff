import { diff, itemAt } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import type { Command } from '#shared/play';
import { cutsForPlayers, mapForPlayers } from '#shared/views/player';
import { campaignOf } from '#shared/world';
import { largeWorld } from '../shared/testing/large-world';
import { atMost, median, millisecondsOf, type Row } from './measure';
import { played } from './played';

/** The work of the GM's window after each of some steps, with no pixels cut. */
function stepCost(start: WholeCampaign, commandOf: (step: number) => Command): number {
  let [campaign, shown] = [start, mapForPlayers(campaignOf(start))];
  const times = Array.from({ length: 21 }, (_, step) => {
    campaign = played(campaign, commandOf(step));
    return millisecondsOf(() => {
      const [group, before] = [campaignOf(campaign), shown];
      cutsForPlayers(group);
      diff(before, (shown = mapForPlayers(group)));
    });
  });
  return median(times);
}

export function benchPlayers(): Row[] {
  const picture = { hash: 'a'.repeat(64), type: 'image/png', width: 16_000, height: 16_000 } as const;
  const start = largeWorld();
  const pictured = played(start, { type: 'setPicture', picture });
  const world = played(pictured, { type: 'goTo', placeId: itemAt(start.world.places, 1).id });
  const hexes = Array.from({ length: 2500 }, (_, at) => ({
    col: 225 + (at % 50),
    row: 225 + Math.floor(at / 50),
  }));
  const [some, all] = [
    played(world, { type: 'revealHexes', hexes }),
    played(world, { type: 'revealMap', isKnown: true }),
  ];
  const day = (): Command => ({ type: 'advance', hours: 24, activity: 'travel', montage: true });
  const click = (step: number): Command => ({
    type: 'revealHexes',
    hexes: hexes.slice(0, 1),
    isKnown: step % 2 > 0,
  });
  return [
    atMost('The players’ map after a day, with 2,500 of 250,000 hexes known', stepCost(some, day), 8, ' ms'),
    atMost('The same, with all known', stepCost(all, day), 16, ' ms'),
    atMost('After hiding one hex, with all known', stepCost(all, click), 50, ' ms'),
  ];
}
