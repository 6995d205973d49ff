import { dayOf, sum, timeOn } from '#shared/core';
import type { Campaign, StuckCause } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import { differ, type Forecast, type Harm, isSafe, likelyDayOf, chanceOfDeath } from '#shared/views/forecast';
import { midSentence } from '#shared/wording';
import { seen } from '../ui/format';

const WORTH_SAYING = 0.01;
/** An illness or a lean day matters less than a death, so it takes more to be worth a word. */
const WORTH_A_WARNING = 0.1;
/** From this chance, a death or not getting there matters more than the day of arrival. */
const WORTH_THE_LEAD = 0.1;

const STUCK: Record<StuckCause, string> = {
  fare: 'no money for the fare',
  water: 'no way over the water',
  helpless: 'too few left on their feet',
  overload: 'too much to carry',
  closed: 'a closed way',
  oneWay: 'a way that only runs the other way',
};

function whereAndWhen({ legs, library }: Campaign, { cause, legIndex, day }: Harm): string {
  const leg = legs[legIndex];
  // A way that nobody has named goes by its country's name.
  const isUnnamed = !leg || library.countries.some(({ name }) => name === leg.name);
  const where =
    leg?.wayId === null
      ? `in the ${leg.name.replace(/^The /, '')}`
      : isUnnamed
        ? `on the way to ${leg?.to.name}`
        : `on ${midSentence(leg.name)}`;
  return `${cause}, ${where}, about day ${day}`;
}

/** The likeliest reason for not arriving. */
function failureOf(campaign: Campaign, { losses, stuck, endings, capDays }: Forecast): string {
  const harms = [...losses, ...stuck.map((harm) => ({ ...harm, cause: STUCK[harm.cause] }))];
  const [chief] = harms.sort((a, b) => b.chance - a.chance);
  const endless = endings.capped - sum(stuck.map(({ chance }) => chance));
  return chief && chief.chance >= endless
    ? whereAndWhen(campaign, chief)
    : `they are still on the road after ${capDays} days`;
}

/** It may be more than the chance of a death, which needs explaining. */
function failingInWords({ endings: { arrived, capped, lost }, stuck: [stuck] }: Forecast): string {
  const isMixed = stuck && Math.min(capped, lost) >= WORTH_SAYING;
  const parts = isMixed
    ? `: ${seen(lost)} that all die, and ${seen(capped)} that they are stuck with ${STUCK[stuck.cause]}`
    : '';
  return `The chance that nobody arrives is ${seen(1 - arrived)}${parts}.`;
}

function mostAtRisk({ characters }: Forecast): string {
  const [worst, next] = characters.toSorted((a, b) => b.death - a.death);
  return worst && next && worst.death > 2 * next.death ? `${worst.name} is most at risk.` : '';
}

function sentences(...all: (string | false)[]): string {
  return all.filter(Boolean).join(' ');
}

function lesserRisk(campaign: Campaign, { runsOut, anyIllness }: Forecast): string {
  const of = runsOut.water.chance >= runsOut.food.chance ? 'water' : 'food';
  const { chance, legs, day } = runsOut[of];
  if (Math.max(chance, anyIllness) < WORTH_A_WARNING) return 'Nothing on the way is likely to harm them.';
  const shortage = { cause: `running out of ${of}`, chance, legIndex: legs[0]?.index ?? 0, day: day ?? 0 };
  const risk = chance > anyIllness ? whereAndWhen(campaign, shortage) : 'illness';
  return `Nobody is likely to die. The main risk is ${risk} (${seen(Math.max(chance, anyIllness))}).`;
}

export interface Verdict {
  tone: 'good' | 'warn' | 'bad';
  /** What matters most, in a sentence. */
  lead: string;
  rest: string;
}

function verdictOnTheRoad(campaign: Campaign, forecast: Forecast): Verdict {
  const { endings, anyDeath, allArrive, firstDeaths } = forecast;
  const [day, [death, rival], goal] = [likelyDayOf(forecast), firstDeaths, campaign.legs.at(-1)?.to.name];
  if (day === null)
    return {
      tone: 'bad',
      lead: `They will probably not make it: ${failureOf(campaign, forecast)}.`,
      rest: `The chance that anyone reaches ${goal} is ${seen(endings.arrived)}.`,
    };
  const reach = `should reach ${goal} about ${dayAndDate(campaign.calendar, timeOn(day, 12))}.`;
  const fails = 1 - endings.arrived;
  const failing = fails >= WORTH_SAYING && failingInWords(forecast);
  // Deaths after arrival are told apart only if they are worth a sentence. The figure is otherwise that of the plans.
  const [deaths, where] =
    forecast.laterDeath < WORTH_SAYING ? [chanceOfDeath(forecast), ''] : [anyDeath, ' on the way'];
  const [dying, who] = [`The chance of a death${where} is ${seen(deaths)}`, mostAtRisk(forecast)];
  const [tone, lead] = [isSafe(forecast) ? 'good' : 'warn', `They ${reach}`] as const;
  if (1 - allArrive < WORTH_SAYING) return { tone, lead, rest: lesserRisk(campaign, forecast) };
  if (!death || anyDeath < endings.capped) {
    const failure = failureOf(campaign, forecast);
    return fails >= WORTH_THE_LEAD
      ? {
          tone,
          lead: `They may not make it: ${failure}.`,
          rest: sentences(failing, `Otherwise they ${reach}`),
        }
      : { tone, lead, rest: sentences(`The main risk is not getting there: ${failure}.`, failing) };
  }
  const isClose = rival && rival.chance >= WORTH_SAYING && !differ(death.chance, rival.chance, forecast.runs);
  const harm = whereAndWhen(campaign, death) + (isClose ? `, or else ${rival.cause}` : '');
  if (anyDeath >= 0.5)
    return {
      tone: 'bad',
      lead: `Someone will probably die: ${harm}.`,
      rest: sentences(`${dying}.`, who, `The rest ${reach}`, failing),
    };
  return anyDeath >= WORTH_THE_LEAD
    ? { tone, lead: `${dying}: most likely ${harm}.`, rest: sentences(who, lead, failing) }
    : { tone, lead, rest: sentences(`The main risk${where} is ${harm}.`, `${dying}.`, who, failing) };
}

export function verdictOf(campaign: Campaign, forecast: Forecast): Verdict {
  const { tone, lead, rest } = verdictOnTheRoad(campaign, forecast);
  const [isLater, inAll] = [forecast.laterDeath >= WORTH_SAYING, seen(chanceOfDeath(forecast))];
  const later = 'Some may arrive ill and die of it later';
  return {
    tone: tone === 'good' && forecast.deadlines.some(isMissed) ? 'warn' : tone,
    lead,
    rest:
      isLater && 1 - forecast.allArrive < WORTH_SAYING
        ? `${later}. The chance of that is ${inAll}.`
        : sentences(rest, isLater && `${later}, which makes the chance of a death ${inAll} in all.`),
  };
}

/** A stay that has been decided on is counted in, so the heading says so. */
export function pushingOnInWords({ journey: { leavesOn }, clock }: Campaign): string {
  return leavesOn > dayOf(clock) ? `If they stay until day ${leavesOn}, then push on` : 'If they push on';
}

/** More often than not. */
export function isMissed({ chance }: { chance: number }): boolean {
  return chance < 0.5;
}

/** The headings of columns of numbers. */
export function numeric(names: string[]): { name: string; numeric: true }[] {
  return names.map((name) => ({ name, numeric: true }));
}
