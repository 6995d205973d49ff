import type { WholeCampaign } from '#shared/model';
import { eventOf } from '#shared/wording';
import { firstSample, Game } from '../shared/testing';
import { addTowns } from '../shared/testing/towns';
import { median, millisecondsOf, type Row, timesAtMost } from './measure';

const TEN_YEARS = { type: 'advance', hours: 3650 * 24, activity: 'rest', montage: true } as const;

/** The sample's party at an inn that it can afford for ever, with so many towns in the world. */
function settled(towns: number): Game {
  const game = new Game(structuredClone(firstSample('ten years')));
  addTowns(game.whole, towns);
  Object.assign(game.whole.rules.prices, { inn: 0, wage: 0 });
  game.play({ type: 'moveTo', placeId: 'town 0' });
  return game;
}

function stricken(): WholeCampaign {
  const game = settled(500);
  for (const placeId of ['town 262', 'town 263'])
    game.play({ type: 'startOutbreak', placeId, diseaseId: 'lantern-pox', stage: 'raging' });
  const news = new Game(game.whole)
    .play(TEN_YEARS)
    .filter((entry) => eventOf(entry)?.type === 'outbreakReaches');
  if (news.length < 100) throw new Error('The outbreak died out early, so there is nothing to time.');
  return game.whole;
}

export function benchOutbreaks(): Row[] {
  const starts = [settled(1).whole, stricken()];
  const rounds = Array.from({ length: 5 }, () =>
    starts.map((start) => millisecondsOf(() => new Game(start).play(TEN_YEARS))),
  );
  const [empty = NaN, ill = NaN] = starts.map((_, at) => median(rounds.map((round) => round[at] ?? NaN)));
  const work = 'A ten-year montage among 500 towns with an outbreak, against an empty world';
  return [timesAtMost(work, ill, empty, 2, ' ms')];
}
