import { counted, formatMinutes, MINUTE } from '../../core';
import type { Campaign, Character, Rules } from '../../model';
import { addExhaustion, hasLevelOf, levelOf, levelsOf, removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import type { Glimpse, Hazard, Surroundings, Trouble } from './hazard';

function isInHeat(character: Character, around: Surroundings): boolean {
  return around.temperature === 'heat' && !character.heatGear && !character.staysBehind;
}

// Marching and resting fill one measure at two rates. It is the product of both intervals, so it stays whole.
function fullStrain({ heat }: Rules): number {
  return heat.travelMinutes * heat.restMinutes * MINUTE;
}

function strainPerSecond({ heat }: Rules, around: Surroundings): number {
  if (!around.daylight) return 0;
  return around.moving ? heat.restMinutes : heat.travelMinutes;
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
  return isCoolingOff(character, around)
    ? rules.heat.interludeMinutes * MINUTE - character.heat.rested
    : Infinity;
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
  } else if (heat.rested >= rules.heat.interludeMinutes * MINUTE) {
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
    if (exposed) next = { what: `Save, DC ${rules.heat.dc}`, at };
    else if (levels.some((level) => !self.exhaustion.includes(level)))
      next = { what: 'An interlude removes a level', at };
    if (next || (outdoors !== 'heat' && !hasLevelOf(self, 'heat'))) break;
  }
  const state = exposed ? 'Unprotected' : 'Out of the heat';
  if (levels.length === 0)
    return exposed ? [{ name: 'High heat', state, next, cure: 'Heat gear or shelter.' }] : [];
  const cure = `${counted(levels.length, 'interlude')} of ${formatMinutes(rules.heat.interludeMinutes)} out of the heat.`;
  return [{ name: 'Heatstroke', state, next, cure }];
}

export const HEAT: Hazard<'heat'> = {
  name: 'Heat',
  figures: {
    dc: { usual: 12, label: 'Heat DC' },
    travelMinutes: { usual: 240, label: 'Heat save, marching', unit: 'min' },
    restMinutes: { usual: 480, label: 'Heat save, at rest', unit: 'min' },
    interludeMinutes: { usual: 60, label: 'An interlude', unit: 'min' },
  },
  timer: { startsIn: (around) => around.temperature === 'heat', runsFor, dueIn, pass },
  saves: {
    heat: {
      words: () => 'the heat',
      dc: ({ rules }) => rules.heat.dc,
      cost: () => 'level',
      fail: (play, character) => addExhaustion(play, character, levelOf('heat')),
    },
  },
  holds: (_, character, around) => isInHeat(character, around),
  restHelps: () => false,
  troubles,
  badges: (_, character) => [hasLevelOf(character, 'heat') && { label: 'Heatstroke', seen: 'Heatstroke' }],
  text: ({ heat }) => [
    [
      'printed',
      'In high heat the unprotected make Fortitude saves, and every failure is a level. Each interlude out of the heat lifts one.',
    ],
    [
      'default',
      `Heat is DC ${heat.dc}, every ${formatMinutes(heat.travelMinutes)} of daylight on the march and every ${formatMinutes(heat.restMinutes)} at rest. An interlude is ${formatMinutes(heat.interludeMinutes)}. The levels are held while the exposure lasts.`,
    ],
    [
      'default',
      'A hot day’s night brings no saves but no relief either: that takes shelter, shade or a change of weather. A scene that the GM makes hot or cold stays so, roof or no roof, until the party rests.',
    ],
  ],
};
