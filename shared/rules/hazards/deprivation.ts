import { counted, DAY, listed, refuse, titled } from '../../core';
import {
  type Campaign,
  type Character,
  LETHAL_EXHAUSTION,
  type Level,
  LOSS_DICE,
  type LossCause,
  type Provision,
  type Rules,
} from '../../model';
import {
  addExhaustion,
  clearExhaustion,
  hasLevelOf,
  levelOf,
  lossCouldKill,
  regainEndurance,
  removeExhaustion,
} from '../ailments';
import type { Play } from '../engine';
import { mustLive } from '../party';
import { nextMeal } from '../time';
import type { Ailment, Glimpse, Trouble } from './hazard';

interface Deprivation {
  cause: 'hunger' | 'thirst';
  /** So many levels after so many days. */
  levels: number;
  afterDays: number;
  /** Endurance is lost every so many days, and so much comes back on each supplied day. */
  lossEveryDays: number;
  regained: number;
}

export const DEPRIVATIONS: Readonly<Record<Provision, Deprivation>> = {
  food: { cause: 'hunger', levels: 1, afterDays: 2, lossEveryDays: 7, regained: 1 },
  water: { cause: 'thirst', levels: 2, afterDays: 1, lossEveryDays: 1, regained: 2 },
};

interface Harm {
  levels: number;
  loss: LossCause | null;
}

/** All the exhaustion that so many days without food or water bring. */
function levelsAfter(rules: Rules, provision: Provision, days: number): number {
  const { levels, afterDays } = DEPRIVATIONS[provision];
  const periods = Math.floor(days / afterDays);
  return levels * (rules.repeats[provision] ? periods : Math.min(1, periods));
}

/** Where so many days without leave the count toward the next loss of Endurance. It falls at 0. */
function countToLoss(character: Character, provision: Provision, days: number): number {
  return (
    (days + (provision === 'food' ? character.hunger.carried : 0)) % DEPRIVATIONS[provision].lossEveryDays
  );
}

/** What the meal that ends so many days without food or water brings. */
function harmOfDay(rules: Rules, character: Character, provision: Provision, day: number): Harm {
  return {
    levels: levelsAfter(rules, provision, day) - levelsAfter(rules, provision, day - 1),
    loss: countToLoss(character, provision, day) === 0 ? DEPRIVATIONS[provision].cause : null,
  };
}

/** The GM's word on the count of days. The exhaustion follows it; lost Endurance has a ruling of its own. */
export function setDaysWithout(play: Play, character: Character, provision: Provision, days: number): void {
  const { rules } = play.campaign;
  const { cause } = DEPRIVATIONS[provision];
  if (days === character.daysWithout[provision]) return;
  if (days > 0 && !rules.hazards[cause]) refuse(`${titled(cause)} is switched off on the Rules screen.`);
  mustLive(character).daysWithout[provision] = days;
  if (provision === 'food') character.hunger.carried = 0;
  const isOfCause = (level: Level): boolean => level.cause === cause;
  const more = levelsAfter(rules, provision, days) - character.exhaustion.filter(isOfCause).length;
  if (more > 0) addExhaustion(play, character, levelOf(cause), more);
  for (let over = -more; over > 0; over--) removeExhaustion(play, character, isOfCause);
}

export function goWithout(play: Play, character: Character, provision: Provision): void {
  const { rules, dueRolls } = play.campaign;
  const { cause } = DEPRIVATIONS[provision];
  if (!rules.hazards[cause]) return beSupplied(play, character, provision);
  const days = ++character.daysWithout[provision];
  play.journal?.add('goesWithout', { who: character, of: provision, days });
  const { levels, loss } = harmOfDay(rules, character, provision, days);
  if (levels > 0) addExhaustion(play, character, levelOf(cause), levels);
  if (loss) dueRolls.push({ kind: 'loss', who: character.id, cause });
}

/** A supplied day is a day of recovery, but takes only one day off the count toward hunger's next loss. */
export function beSupplied(play: Play, character: Character, provision: Provision): void {
  const { daysWithout: days, enduranceLost: lost, exhaustion, hunger } = character;
  // Most meals of a forecast end here, spared the slow look-ups by name below.
  if (days.food + days.water + lost.hunger + lost.thirst + hunger.carried + exhaustion.length === 0) return;
  if (provision === 'food') hunger.carried = Math.max(0, countToLoss(character, provision, days.food) - 1);
  const { cause, regained } = DEPRIVATIONS[provision];
  if (days[provision] === 0 && lost[cause] === 0 && !hasLevelOf(character, cause)) return;
  days[provision] = 0;
  play.journal?.add('recovers', { who: character, cause });
  clearExhaustion(play, character, cause);
  regainEndurance(play, character, cause, regained);
}

function describeHarm({ levels, loss }: Harm): string {
  return listed([
    ...(levels > 0 ? [`${counted(levels, 'level')} of exhaustion`] : []),
    ...(loss ? [`${LOSS_DICE[loss]} Endurance lost`] : []),
  ]);
}

/** What one more day without food or water would do to someone; `couldKill` counts the worst roll. */
export function costOfGoingWithout(
  { rules }: Campaign,
  character: Character,
  provision: Provision,
): { text: string; couldKill: boolean } {
  const day = character.daysWithout[provision] + 1;
  const harm = harmOfDay(rules, character, provision, day);
  return {
    text: `Day ${day} without: ${describeHarm(harm) || 'no harm tonight'}`,
    couldKill:
      character.exhaustion.length + harm.levels >= LETHAL_EXHAUSTION ||
      (harm.loss !== null && lossCouldKill(character, harm.loss)),
  };
}

function troubles(
  provision: Provision,
  campaign: Campaign,
  character: Character,
  ahead: Iterable<Glimpse>,
): Trouble[] {
  const { cause, regained } = DEPRIVATIONS[provision];
  const [days, lost] = [character.daysWithout[provision], character.enduranceLost[cause]];
  const hasLevels = hasLevelOf(character, cause);
  if (days === 0 && lost === 0 && !hasLevels) return [];
  // Tonight's meal is still to be served while the GM is asked who gets it.
  const isAsked = campaign.prompts.some((prompt) => prompt.kind === 'shortage' && prompt.of === provision);
  const meal = isAsked ? campaign.clock : nextMeal(campaign);
  const name = titled(cause);
  const cure = [
    (days > 0 || hasLevels) &&
      `One day with ${provision}${hasLevels ? ' ends the exhaustion' : ' resets the count'}.`,
    lost > 0 &&
      `Endurance returns at ${regained} a day with ${provision}: ${counted(Math.ceil(lost / regained), 'day')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const state = days === 0 ? 'Recovering' : `${counted(days, 'day')} without ${provision}`;
  for (const { at, self } of ahead) {
    if (at < meal) continue;
    if (self.daysWithout[provision] > 0) break;
    const gains = [
      hasLevels && 'the exhaustion goes',
      lost > 0 && `${Math.min(lost, regained)} Endurance comes back`,
    ];
    const what = `At the meal, ${listed(gains.filter((gain) => gain !== false)) || 'the count ends'}`;
    return [{ name, state, next: { what, at: meal }, cure }];
  }
  let day = days + 1;
  while (describeHarm(harmOfDay(campaign.rules, character, provision, day)) === '') day++;
  const what = `${describeHarm(harmOfDay(campaign.rules, character, provision, day))}, if still without`;
  return [{ name, state, next: { what, at: meal + (day - days - 1) * DAY }, cure }];
}

/** It has no timer: the evening meal calls `goWithout` or `beSupplied`. */
function goingWithout(provision: Provision, seen: string, printed: string, usual: string): Ailment {
  const { cause, afterDays } = DEPRIVATIONS[provision];
  const period = afterDays === 1 ? 'day' : `${afterDays} days`;
  return {
    name: titled(cause),
    houseRule: {
      label: `${titled(cause)}’s exhaustion`,
      no: 'Once',
      yes: `Every ${period}`,
      isOn: ({ repeats }) => repeats[provision],
      set: ({ repeats }, isOn) => ({ repeats: { ...repeats, [provision]: isOn } }),
    },
    saves: {},
    holds: (_, { daysWithout }) => daysWithout[provision] > 0,
    restHelps: () => false,
    switchOff(_, { daysWithout, hunger }) {
      daysWithout[provision] = 0;
      if (provision === 'food') hunger.carried = 0;
    },
    troubles: troubles.bind(null, provision),
    badges: (_, { daysWithout: { [provision]: days } }) => [
      days > 0 && { label: `No ${provision}, ${counted(days, 'day')}`, seen },
    ],
    text: ({ repeats }) => [
      ['printed', printed],
      [
        'default',
        'Days without are counted at the evening meal, and no rest lifts their exhaustion until there is enough again. Each day with enough is a day of recovery. When the GM sets the count, the exhaustion follows it at once.',
      ],
      ['default', usual],
      ['switch', `The exhaustion comes ${repeats[provision] ? `every ${period}` : 'once'}.`],
    ],
  };
}

export const HUNGER = goingWithout(
  'food',
  'Hungry',
  'Two days unfed bring a level of exhaustion, and each week costs 1d6 Endurance. One day of food lifts the level, and every day of food restores 1 Endurance.',
  'A day of food puts off the next 1d6 by taking back one hungry day, not all of them. So a party cannot live by passing one ration round.',
);

export const THIRST = goingWithout(
  'water',
  'Thirsty',
  'A day without water brings two levels of exhaustion, and each day costs 1d4 Endurance. One day of water lifts the levels, and every day of water restores 2 Endurance.',
  'Nobody goes thirsty on a day when the party was beside drinkable water, even if the skins are empty by evening.',
);
