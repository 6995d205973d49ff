import { counted, formatMinutes, MINUTE } from '../../core';
import type { Campaign, Character, Rules } from '../../model';
import { addExhaustion, hasLevelOf, levelOf, levelsOf, removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import { dcFigure, figureIn, minutesFigure } from './figures';
import type { Ailment, Glimpse, Surroundings, Trouble } from './hazard';

const DC = dcFigure('heatDc', 'Heat DC', 12);
const MARCHING = minutesFigure('heatMarching', 'Heat save, marching', 240);
const AT_REST = minutesFigure('heatAtRest', 'Heat save, at rest', 480);
const INTERLUDE = minutesFigure('interlude', 'An interlude', 60);

export function interludeSeconds(rules: Rules): number {
  return figureIn(rules, INTERLUDE) * MINUTE;
}

function isInHeat(character: Character, around: Surroundings): boolean {
  return around.temperature === 'heat' && !character.heatGear && !character.staysBehind;
}

// Marching and resting fill one measure at two rates. It is the product of both intervals, so it stays whole.
function fullStrain(rules: Rules): number {
  return figureIn(rules, MARCHING) * figureIn(rules, AT_REST) * MINUTE;
}

function strainPerSecond(rules: Rules, around: Surroundings): number {
  if (!around.daylight) return 0;
  return around.moving ? figureIn(rules, AT_REST) : figureIn(rules, MARCHING);
}

/** Any rest out of the heat is an interlude for someone with heatstroke. */
function isCoolingOff(character: Character, around: Surroundings): boolean {
  return (!around.moving || character.staysBehind) && hasLevelOf(character, 'heat');
}

function runsFor(character: Character): boolean {
  return character.heat.strain + character.heat.rested > 0 || hasLevelOf(character, 'heat');
}

function dueIn({ rules }: Campaign, character: Character, around: Surroundings): number {
  if (isInHeat(character, around)) {
    const rate = strainPerSecond(rules, around);
    return rate === 0 ? Infinity : Math.ceil((fullStrain(rules) - character.heat.strain) / rate);
  }
  return isCoolingOff(character, around) ? interludeSeconds(rules) - character.heat.rested : Infinity;
}

function pass(play: Play, character: Character, around: Surroundings, seconds: number): void {
  const { rules, dueRolls } = play.campaign;
  const { heat } = character;
  const exposed = isInHeat(character, around);
  heat.strain = exposed ? heat.strain + seconds * strainPerSecond(rules, around) : 0;
  heat.rested = !exposed && isCoolingOff(character, around) ? heat.rested + seconds : 0;
  if (exposed && around.daylight && heat.strain >= fullStrain(rules)) {
    heat.strain = 0;
    dueRolls.push({ kind: 'save', against: 'heat', who: character.id, failed: null });
  } else if (heat.rested >= interludeSeconds(rules)) {
    heat.rested = 0;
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
  const cure = `${counted(levels.length, 'interlude')} of ${formatMinutes(figureIn(rules, INTERLUDE))} out of the heat.`;
  return [{ name: 'Heatstroke', state, next, cure }];
}

export const HEAT: Ailment = {
  name: 'Heat',
  figures: [DC, MARCHING, AT_REST, INTERLUDE],
  timer: { startsIn: (around) => around.temperature === 'heat', runsFor, dueIn, pass },
  saves: {
    heat: {
      words: () => 'the heat',
      dc: ({ rules }) => figureIn(rules, DC),
      cost: () => 'level',
      fail: (play, character) => addExhaustion(play, character, levelOf('heat')),
    },
  },
  holds: (_, character, around) => isInHeat(character, around),
  restHelps: () => false,
  troubles,
  badges: (_, character) => [hasLevelOf(character, 'heat') && { label: 'Heatstroke', seen: 'Heatstroke' }],
  text: (rules) => [
    [
      'printed',
      'In high heat the unprotected make Fortitude saves, and every failure is a level. Each interlude out of the heat lifts one.',
    ],
    [
      'default',
      `Heat is DC ${figureIn(rules, DC)}, every ${formatMinutes(figureIn(rules, MARCHING))} of daylight on the march and every ${formatMinutes(figureIn(rules, AT_REST))} at rest. An interlude is ${formatMinutes(figureIn(rules, INTERLUDE))}. The levels are held while the exposure lasts.`,
    ],
    [
      'default',
      'A hot day’s night brings no saves but no relief either: that takes shelter, shade or a change of weather. A scene that the GM makes hot or cold stays so, roof or no roof, until the party rests.',
    ],
  ],
};
