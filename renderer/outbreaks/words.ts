import { counted, formatNumber, someNames } from '#shared/core';
import type { Campaign, Outbreak, OutbreakFigures, OutbreakStage, Place } from '#shared/model';
import { diseaseOf } from '#shared/rules/hazards';
import { isSameOutbreak, newsOf, outbreakDay, outbreakFigures } from '#shared/rules/outbreaks';

function riskInWords(figures: OutbreakFigures, stage: OutbreakStage): string {
  return `${formatNumber(figures[stage].exposure)}% of visitors are exposed each day`;
}

/** What starting one would mean. `next` is where it could be carried from there. */
export function courseInWords(
  figures: OutbreakFigures,
  stage: OutbreakStage,
  next?: readonly Place[],
): string {
  const now = `For ${counted(figures[stage].days, 'day')}, ${riskInWords(figures, stage)}${stage === 'brewing' ? ', and it is secret' : ''}.`;
  if (!next || stage === 'waning' || figures.carriedOneIn === 0) return now;
  return next.length > 0
    ? `${now} It can spread to ${someNames(next, 4)}.`
    : `${now} It cannot spread: no open way leads to a town, a village or a place that feeds.`;
}

export function timeLeftInWords(campaign: Campaign, outbreak: Outbreak): string {
  const days = counted(Math.max(1, outbreak.until - outbreakDay(campaign)), 'day');
  if (outbreak.stage === 'coming') return `Begins in ${days}`;
  if (outbreak.stage === 'over') return `Spared for another ${days}`;
  return `${days} left · ${formatNumber(outbreakFigures(diseaseOf(campaign, outbreak))[outbreak.stage].exposure)}% exposed a day`;
}

/** What the group in view believes, and whether telling it would be news. */
export function beliefOf(campaign: Campaign, outbreak: Outbreak): { words: string; isBehind: boolean } {
  const news = newsOf(campaign).find((one) => isSameOutbreak(one, outbreak));
  const stage = outbreak.stage === 'coming' ? 'over' : outbreak.stage;
  const isBehind = (news?.stage ?? 'over') !== stage;
  if (!isBehind) return { words: stage === 'over' ? '' : 'the players know', isBehind };
  const words = news
    ? `the players last knew it as ${news.stage}, on day ${news.day}`
    : 'unknown to the players';
  return { words, isBehind };
}
