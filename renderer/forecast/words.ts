import { sum, timeOn } from '#shared/core';
import type { Campaign, StuckCause } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import { type Forecast, type Harm, isSafe, likelyDayOf, chanceOfDeath } from '#shared/views/forecast';
import { midSentence } from '#shared/wording';
import { seen } from '../ui/format';

const WORTH_SAYING = 0.01;
/** An illness or a lean day matters less than a death, so it takes more to be worth a word. */
const WORTH_A_WARNING = 0.1;

const STUCK: Record<StuckCause, string> = {
  fare: 'no money for the fare',
  water: 'no way over the water',
  helpless: 'too few left on their feet',
  overload: 'too much to carry',
  closed: 'a closed way',
  oneWay: 'a way that only runs the other way',
};

function whereAndWhen({ legs }: Campaign, { cause, legIndex, day }: Harm): string {
  const leg = legs[legIndex];
  const where =
    leg?.wayId === null
      ? `in the ${leg.name.replace(/^The /, '')}`
      : `on ${midSentence(leg?.name ?? 'the way')}`;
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

function mostAtRisk({ characters, anyDeath }: Forecast): string {
  const [worst, next] = characters.toSorted((a, b) => b.death - a.death);
  const standsOut = worst && next && worst.death > 2 * next.death;
  return `The chance of a death is ${seen(anyDeath)}${standsOut ? `, and ${worst.name} is most at risk` : ''}.`;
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
  const [day, [death], goal] = [likelyDayOf(forecast), firstDeaths, campaign.legs.at(-1)?.to.name];
  if (day === null)
    return {
      tone: 'bad',
      lead: `They will probably not make it: ${failureOf(campaign, forecast)}.`,
      rest: `The chance that anyone reaches ${goal} is ${seen(endings.arrived)}.`,
    };
  const reach = `should reach ${goal} about ${dayAndDate(campaign.calendar, timeOn(day, 12))}.`;
  const fails = 1 - endings.arrived;
  const failing = fails >= WORTH_SAYING ? ` The chance that nobody arrives is ${seen(fails)}.` : '';
  if (death && anyDeath >= 0.5)
    return {
      tone: 'bad',
      lead: `Someone will probably die: ${whereAndWhen(campaign, death)}.`,
      rest: `${mostAtRisk(forecast)} The rest ${reach}${failing}`,
    };
  const verdict = { tone: isSafe(forecast) ? 'good' : 'warn', lead: `They ${reach}` } as const;
  if (1 - allArrive < WORTH_SAYING) return { ...verdict, rest: lesserRisk(campaign, forecast) };
  return death && anyDeath >= endings.capped
    ? {
        ...verdict,
        rest: `The main risk is ${whereAndWhen(campaign, death)}. ${mostAtRisk(forecast)}${failing}`,
      }
    : { ...verdict, rest: `The main risk is not getting there: ${failureOf(campaign, forecast)}.${failing}` };
}

export function verdictOf(campaign: Campaign, forecast: Forecast): Verdict {
  const verdict = verdictOnTheRoad(campaign, forecast);
  if (forecast.laterDeath < WORTH_SAYING) return verdict;
  const later = `Some may arrive ill and die of it later, which makes the chance of a death ${seen(chanceOfDeath(forecast))} in all.`;
  return { ...verdict, rest: 1 - forecast.allArrive < WORTH_SAYING ? later : `${verdict.rest} ${later}` };
}

/** The headings of columns of numbers. */
export function numeric(names: string[]): { name: string; numeric: true }[] {
  return names.map((name) => ({ name, numeric: true }));
}
