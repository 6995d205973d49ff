import { sum, timeOn } from '#shared/core';
import type { Campaign, StuckCause } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import type { Forecast } from '#shared/views/forecast';
import { percent } from '../ui';

const WORTH_SAYING = 0.01;
const LIKELY = 0.7;

/** A chance that no run showed is small, which is not the same as none. */
export function seen(chance: number): string {
  return chance === 0 ? '<1%' : percent(chance);
}

const STUCK: Record<StuckCause, string> = {
  fare: 'on the shore, unable to pay the fare',
  water: 'with no way over the water',
  helpless: 'with too few on their feet to carry the rest',
  overload: 'with more than it can move',
  oneWay: 'at the wrong end of a one-way way',
};

function unfinishedWords({ endings, stuck, capDays, runs }: Forecast): string {
  const late = endings.capped - sum(stuck.map(({ chance }) => chance));
  const sentences = stuck.map(
    ({ cause, chance }) => `In ${percent(chance)} of runs the party is stuck ${STUCK[cause]}.`,
  );
  if (Math.round(late * runs) > 0)
    sentences.push(
      `In ${percent(late)} of runs the journey does not end: the party is still on the road after ${capDays} days.`,
    );
  return sentences.join(' ');
}

function arrivalWords(campaign: Campaign, forecast: Forecast): string {
  const { arrival, endings } = forecast;
  const capped = unfinishedWords(forecast);
  if (!arrival) return capped || 'Nobody arrives in any run.';
  const { likely, early, late } = arrival;
  const spread = early === late ? '' : `; four runs in five arrive on days ${early} to ${late}`;
  const lost = endings.lost >= WORTH_SAYING && `The whole party is lost in ${percent(endings.lost)} of runs.`;
  const arrives = `${campaign.groupName} should reach ${campaign.legs.at(-1)?.to.name} on ${dayAndDate(campaign.calendar, timeOn(likely, 12))}${spread}.`;
  return [arrives, lost, capped].filter(Boolean).join(' ');
}

function deathWords({ characters }: Forecast): string {
  const [worst] = characters.toSorted((a, b) => b.death - a.death);
  if (!worst || worst.death < WORTH_SAYING) return 'Nobody is likely to die of the road.';
  return `${worst.name} is most at risk: a ${percent(worst.death)} chance of death, mostly from ${worst.causes[0]?.cause}.`;
}

function supplyWords(campaign: Campaign, { runsOut }: Forecast): string {
  const risks = (['food', 'water'] as const)
    .filter((provision) => runsOut[provision].chance >= WORTH_SAYING)
    .map((provision) => {
      const { chance, legs } = runsOut[provision];
      return `${provision} (${percent(chance)}, ${campaign.legs[legs[0]?.index ?? -1]?.name})`;
    });
  if (risks.length === 0) return 'The supplies should last.';
  const isLikely = Math.max(runsOut.food.chance, runsOut.water.chance) >= LIKELY;
  return `They ${isLikely ? 'will probably' : 'may'} run out of ${risks.join(' or ')}.`;
}

export function verdictOf(campaign: Campaign, forecast: Forecast): string {
  return [arrivalWords(campaign, forecast), deathWords(forecast), supplyWords(campaign, forecast)].join(' ');
}

/** The headings of columns of numbers. */
export function numeric(names: string[]): { name: string; numeric: true }[] {
  return names.map((name) => ({ name, numeric: true }));
}
