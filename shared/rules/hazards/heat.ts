import { counted, formatMinutes, MINUTE } from '../../core';
import type { Campaign, Character, Rules } from '../../model';
import { addExhaustion, hasLevelOf, levelOf, levelsOf, removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import { isEquipped } from '../gear';
import { dcFigure, figureIn, minutesFigure } from './figures';
import type { Ailment, Glimpse, Surroundings, Trouble } from './hazard';

const DC = dcFigure('heatDc', 'Heat DC', 12);
const MARCHING = minutesFigure('heatMarching', 'Marching heat save every', 240);
const AT_REST = minutesFigure('heatAtRest', 'Resting heat save every', 480);
const INTERLUDE = minutesFigure('interlude', 'An interlude lasts', 60);
const INTERLUDES_AN_EVENING = 3;

export function interludeSeconds(rules: Rules): number {
  return figureIn(rules, INTERLUDE) * MINUTE;
}

function isInHeat(campaign: Campaign, character: Character, around: Surroundings): boolean {
  return around.temperature === 'heat' && !isEquipped(campaign, character, 'heatGear');
}

// Marching and resting fill one measure at two rates. It is the product of both intervals, so it stays whole.
function fullStrain(rules: Rules): number {
  return figureIn(rules, MARCHING) * figureIn(rules, AT_REST) * MINUTE;
}

function strainPerSecond(rules: Rules, around: Surroundings): number {
  if (!around.daylight) return 0;
  return figureIn(rules, around.resting ? MARCHING : AT_REST);
}

/** Any rest out of the heat is an interlude by day. By night they sleep, once the protocol's have been taken. */
function isCoolingOff(
  { activity, protocols }: Campaign,
  character: Character,
  around: Surroundings,
): boolean {
  if (!around.resting || around.temperature === 'heat' || !hasLevelOf(character, 'heat')) return false;
  const byProtocol = protocols.coolOff && character.heat.tonight < INTERLUDES_AN_EVENING;
  return character.daysWithout.water === 0 && (around.daylight || activity === 'shelter' || byProtocol);
}

function runsAmong(living: readonly Character[]): boolean {
  return living.some(
    (one) => one.heat.strain + one.heat.rested + one.heat.tonight > 0 || hasLevelOf(one, 'heat'),
  );
}

function dueIn(campaign: Campaign, character: Character, around: Surroundings): number {
  const { rules } = campaign;
  if (isInHeat(campaign, character, around)) {
    const rate = strainPerSecond(rules, around);
    return rate === 0 ? Infinity : Math.ceil((fullStrain(rules) - character.heat.strain) / rate);
  }
  return isCoolingOff(campaign, character, around)
    ? interludeSeconds(rules) - character.heat.rested
    : Infinity;
}

function pass(play: Play, character: Character, around: Surroundings, seconds: number): void {
  const { rules, dueRolls } = play.campaign;
  const { heat } = character;
  const exposed = isInHeat(play.campaign, character, around);
  heat.strain = exposed ? heat.strain + seconds * strainPerSecond(rules, around) : 0;
  heat.rested = isCoolingOff(play.campaign, character, around) ? heat.rested + seconds : 0;
  if (around.daylight) heat.tonight = 0;
  if (exposed && around.daylight && heat.strain >= fullStrain(rules)) {
    heat.strain = 0;
    dueRolls.push({ kind: 'save', against: 'heat', who: character.id, failed: null });
  } else if (heat.rested > 0 && heat.rested >= interludeSeconds(rules)) {
    heat.rested = 0;
    if (!around.daylight) heat.tonight++;
    play.journal?.add('cooling', { who: character });
    removeExhaustion(play, character, ({ cause }) => cause === 'heat');
  }
}

function troubles({ rules }: Campaign, character: Character, ahead: Iterable<Glimpse>): Trouble[] {
  const levels = levelsOf(character, 'heat');
  let next: Trouble['next'] = null;
  let exposed = false;
  for (const { at, self, roll, outdoors } of ahead) {
    exposed = roll !== undefined;
    if (exposed) next = { what: `Save, DC ${figureIn(rules, DC)}`, at };
    else if (levels.some((level) => !self.exhaustion.includes(level)))
      next = { what: 'An interlude removes a level', at };
    if (next || (outdoors !== 'heat' && !hasLevelOf(self, 'heat'))) break;
  }
  const state = exposed ? 'Unprotected' : 'Out of the heat';
  if (levels.length === 0)
    return exposed ? [{ name: 'High heat', state, next, cure: 'Heat gear or shelter.' }] : [];
  const cure = `${counted(levels.length, 'interlude')} of ${formatMinutes(figureIn(rules, INTERLUDE))} out of the heat${character.daysWithout.water > 0 ? ', after a day with water' : ''}.`;
  return [{ name: 'Heatstroke', state, next, cure }];
}

export const HEAT: Ailment = {
  name: 'Heat',
  figures: [DC, MARCHING, AT_REST, INTERLUDE],
  timer: { startsIn: (around) => around.temperature === 'heat', runsAmong, dueIn, pass },
  saves: {
    heat: {
      words: () => 'the heat',
      dc: ({ rules }) => figureIn(rules, DC),
      cost: () => 'level',
      fail: (play, character) => addExhaustion(play, character, levelOf('heat')),
    },
  },
  holds: isInHeat,
  restHelps: () => false,
  troubles,
  badges: (_, character) => [hasLevelOf(character, 'heat') && { label: 'Heatstroke', seen: 'Heatstroke' }],
  text: (rules) => [
    [
      'printed',
      'In high heat the unprotected make Fortitude saves, and every failure costs a level of exhaustion. Each interlude out of the heat lifts one.',
    ],
    [
      'default',
      `Heat is DC ${figureIn(rules, DC)}, every ${formatMinutes(figureIn(rules, MARCHING))} of daylight on the march and every ${formatMinutes(figureIn(rules, AT_REST))} at rest. An interlude is ${formatMinutes(figureIn(rules, INTERLUDE))}. No rest lifts heat’s levels while the victim is still out in it.`,
    ],
    [
      'default',
      'A roof gives relief from the heat, and so does the night, except in a country with hot nights. A tent gives none. An interlude helps only someone who has that relief and has not gone a day without water.',
    ],
    [
      'default',
      `By day any rest out of the heat counts as interludes. By protocol the party takes up to ${INTERLUDES_AN_EVENING} more each evening.`,
    ],
    [
      'default',
      'A scene that the GM makes hot or cold stays so by night too, and under a roof until the party rests. It ends when they march on.',
    ],
  ],
};
