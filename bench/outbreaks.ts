import { firstSample } from '#shared/testing';
import { mustFind } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { USUAL_OUTBREAK } from '#shared/rules/outbreaks';
import { Game } from '../shared/testing';
import { addTowns } from '../shared/testing/towns';
import { against, atMost, median, millisecondsOf, type Row } from './measure';

const DISEASE = 'lantern-pox';
const TEN_YEARS = { type: 'advance', hours: 3650 * 24, activity: 'rest', montage: true } as const;

/** The sample's party at an inn that it can afford for ever, with so many towns in the world. */
function settled(towns: number): Game {
  const game = new Game(structuredClone(firstSample('ten years')));
  addTowns(game.whole, Math.max(1, towns));
  Object.assign(game.whole.rules.prices, { inn: 0, wage: 0 });
  game.play({ type: 'moveTo', placeId: 'town 0' });
  return game;
}

/** `sparedDays` under a year lets it come round again, so that it never dies out. */
function stricken(sparedDays: number): WholeCampaign {
  const game = settled(500);
  mustFind(game.whole.library.diseases, DISEASE, 'disease').outbreak = { ...USUAL_OUTBREAK, sparedDays };
  for (const placeId of ['town 262', 'town 263'])
    game.play({ type: 'startOutbreak', placeId, diseaseId: DISEASE, stage: 'raging' });
  return game.whole;
}

function rowFor(work: string, campaign: WholeCampaign): Row {
  const empty = settled(0).whole;
  const timeOf = (start: WholeCampaign): number => millisecondsOf(() => new Game(start).play(TEN_YEARS));
  // The first round warms the code up.
  const rounds = Array.from({ length: 4 }, () => ({ plain: timeOf(empty), ill: timeOf(campaign) })).slice(1);
  const [plain, ill] = [median(rounds.map((round) => round.plain)), median(rounds.map((round) => round.ill))];
  return atMost(work, ill / plain, 2, '×', against(ill, plain, ' ms'));
}

export function benchOutbreaks(): Row[] {
  return [
    rowFor(
      'A ten-year montage among 500 towns with an outbreak, against an empty world',
      stricken(USUAL_OUTBREAK.sparedDays),
    ),
    rowFor(
      'A ten-year montage among 500 towns with an outbreak that never dies out, against an empty world',
      stricken(30),
    ),
  ];
}
