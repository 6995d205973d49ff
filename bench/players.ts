import { diff } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { apply, type Command } from '#shared/play';
import { cutsForPlayers, mapForPlayers } from '#shared/views/player';
import { campaignOf } from '#shared/world';
import { largeWorld } from '../shared/testing/large-world';
import { atMost, median, millisecondsOf, type Row } from './measure';

function played(campaign: WholeCampaign, command: Command): WholeCampaign {
  const result = apply(campaign, command);
  if ('refusal' in result) throw new Error(result.refusal.message);
  return result.campaign;
}

/** The work of the GM's window for a step that changes one hex, with no pixels cut. */
function stepCost(start: WholeCampaign): number {
  let [campaign, shown] = [start, mapForPlayers(campaignOf(start))];
  const times = Array.from({ length: 21 }, (_, step) => {
    campaign = played(campaign, {
      type: 'revealHexes',
      hexes: [{ col: 250, row: 240 }],
      isKnown: step % 2 === 0,
    });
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
  const world = played(largeWorld(), { type: 'setPicture', picture });
  const hexes = Array.from({ length: 2500 }, (_, at) => ({
    col: 225 + (at % 50),
    row: 225 + Math.floor(at / 50),
  }));
  return [
    atMost(
      'A step of the players’ map, with 2,500 of 250,000 hexes known',
      stepCost(played(world, { type: 'revealHexes', hexes })),
      2,
      ' ms',
    ),
    atMost(
      'The same, with all known',
      stepCost(played(world, { type: 'revealMap', isKnown: true })),
      50,
      ' ms',
    ),
  ];
}
