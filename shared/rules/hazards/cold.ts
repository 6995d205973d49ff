import { counted, formatMinutes, HOUR, MINUTE } from '../../core';
import { type Campaign, type Character, type DueSave, LOSS_DICE, type Rules, whole } from '../../model';
import { addExhaustion, hasLevelOf, levelOf, regainEndurance } from '../ailments';
import { holdClock, type Play } from '../engine';
import { isEquipped } from '../gear';
import { dcFigure, type HazardFigure, figureIn, minutesFigure } from './figures';
import type { Ailment, Glimpse, SaveRule, Surroundings, Trouble } from './hazard';

const DC = dcFigure('coldDc', 'Cold DC', 12);
const INTERVAL = minutesFigure('coldInterval', 'Cold save every', 240);
export const WATER_DC = dcFigure('waterDc', 'Freezing water DC', 15);
/** Weather that holds the party to this share of its pace, or less, allows no fire. */
export const TOO_WILD_FOR_FIRE: HazardFigure = {
  id: 'noFireAt',
  label: 'No fire if weather slows to',
  usual: 30,
  unit: '%',
  schema: whole(1, 99),
};
const WARMTH_REGAINED = 2;

/** In freezing water, or still in the wet clothes. Gear and fire are no help. */
export function isFreezing(rules: Rules, character: Character): boolean {
  return character.cold.wetness !== 'dry' && character.death === null && rules.hazards.cold;
}

function isInCold(campaign: Campaign, character: Character, around: Surroundings): boolean {
  if (isFreezing(campaign.rules, character)) return true;
  return around.temperature === 'cold' && !isEquipped(campaign, character, 'coldGear');
}

function isWarming(character: Character, around: Surroundings): boolean {
  return (
    character.enduranceLost.cold > 0 && around.byHeatSource && around.resting && around.temperature !== 'cold'
  );
}

function runsAmong(living: readonly Character[]): boolean {
  return living.some(
    ({ cold, enduranceLost }) =>
      cold.exposed + cold.warmed + enduranceLost.cold > 0 || cold.chilled || cold.wetness !== 'dry',
  );
}

function saveInterval(rules: Rules, character: Character): number {
  return isFreezing(rules, character) ? MINUTE : figureIn(rules, INTERVAL) * MINUTE;
}

export function coldDueIn(campaign: Campaign, character: Character, around: Surroundings): number {
  if (isInCold(campaign, character, around))
    return saveInterval(campaign.rules, character) - character.cold.exposed;
  return isWarming(character, around) ? HOUR - character.cold.warmed : Infinity;
}

function pass(play: Play, character: Character, around: Surroundings, seconds: number): void {
  const { rules, dueRolls } = play.campaign;
  const { cold, id: who } = character;
  const exposed = isInCold(play.campaign, character, around);
  cold.exposed = exposed ? cold.exposed + seconds : 0;
  cold.warmed = !exposed && isWarming(character, around) ? cold.warmed + seconds : 0;
  if (!exposed) cold.chilled = false;
  if (exposed && cold.exposed >= saveInterval(rules, character)) {
    const freezing = isFreezing(rules, character);
    cold.exposed = 0;
    const against = freezing ? 'freezing' : around.byHeatSource ? 'coldByFire' : 'cold';
    dueRolls.push({ kind: 'save', against, who, failed: null });
    // A minute at a time: left running, the clock would kill them before the GM could speak.
    if (freezing && !play.montage) holdClock(play);
  } else if (cold.warmed >= HOUR) {
    cold.warmed = 0;
    dueRolls.push({ kind: 'save', against: 'warming', who, failed: null });
  }
}

const AGAINST_COLD: SaveRule<DueSave, Character> = {
  words: () => 'the cold',
  dc: ({ rules }) => figureIn(rules, DC),
  cost: ({ cold }) => (cold.chilled ? 'cold' : 'level'),
  fail(play, character) {
    if (character.cold.chilled)
      play.campaign.dueRolls.unshift({ kind: 'loss', who: character.id, cause: 'cold' });
    else addExhaustion(play, character, levelOf('cold'));
    character.cold.chilled = true;
  },
};

export function setWetness(play: Play, character: Character, wetness: Character['cold']['wetness']): void {
  const { cold, id: who } = character;
  const was = cold.wetness;
  if (was === wetness) return;
  cold.wetness = wetness;
  if (!play.montage) holdClock(play);
  play.journal?.add('wetness', { who: character, wetness });
  // Climbing out leaves the count of minutes running.
  if (was === 'immersed' && wetness === 'wet') return;
  cold.exposed = 0;
  if (wetness === 'immersed')
    play.campaign.dueRolls.push({ kind: 'save', against: 'freezing', who, failed: null });
}

function dryOff(play: Play, character: Character): void {
  setWetness(play, character, 'dry');
}

function nextSave(ahead: Iterable<Glimpse>): { at: number; exposed: boolean } | null {
  for (const { at, self, roll, outdoors } of ahead) {
    if (roll) return { at, exposed: roll.kind !== 'save' || roll.against !== 'warming' };
    if (outdoors !== 'cold' && self.enduranceLost.cold === 0 && self.cold.wetness === 'dry') break;
  }
  return null;
}

const WET_STATES = { immersed: 'In freezing water', wet: 'In wet clothes' };

function troubles({ rules }: Campaign, character: Character, ahead: Iterable<Glimpse>): Trouble[] {
  const { wetness, chilled } = character.cold;
  const [hasLevel, lost] = [hasLevelOf(character, 'cold'), character.enduranceLost.cold];
  const freezing = isFreezing(rules, character);
  const save = nextSave(ahead);
  const exposed = save?.exposed === true;
  if (!hasLevel && lost === 0 && !exposed) return [];
  const stake = chilled ? `lose ${LOSS_DICE.cold} Endurance` : 'gain a level';
  const what = exposed
    ? `Save, DC ${freezing ? figureIn(rules, WATER_DC) : figureIn(rules, DC)}, or ${stake}`
    : `Save to warm up, DC ${figureIn(rules, DC)}`;
  const cure = [
    freezing
      ? `${wetness === 'immersed' ? 'Out of the water and into dry' : 'Dry'} clothes.`
      : exposed && 'Cold gear, or a roof or tents. A fire in the open gives advantage.',
    lost > 0 &&
      `Out of the cold and by a fire (an interlude will do), ${counted(Math.ceil(lost / WARMTH_REGAINED), 'hourly save')} passed, at ${WARMTH_REGAINED} Endurance each.`,
    hasLevel && 'A long rest in the warm removes a level.',
  ];
  const name = hasLevel || lost > 0 ? 'Hypothermia' : 'Extreme cold';
  const state =
    freezing && wetness !== 'dry' ? WET_STATES[wetness] : exposed ? 'Unprotected' : 'Warm and dry';
  return [{ name, state, next: save && { what, at: save.at }, cure: cure.filter(Boolean).join(' ') }];
}

export const COLD: Ailment = {
  name: 'Cold',
  figures: [DC, INTERVAL, WATER_DC, TOO_WILD_FOR_FIRE],
  timer: { startsIn: (around) => around.temperature === 'cold', runsAmong, dueIn: coldDueIn, pass },
  saves: {
    cold: AGAINST_COLD,
    coldByFire: { ...AGAINST_COLD, help: () => ({ advantages: ['a fire'], modifiers: [] }) },
    // Nobody stays in freezing clothes for a second save unless the GM plays it out.
    freezing: {
      ...AGAINST_COLD,
      words: () => 'freezing water',
      dc: ({ rules }) => figureIn(rules, WATER_DC),
      skip: dryOff,
    },
    warming: {
      isRecovery: true,
      words: () => 'warm up',
      dc: ({ rules }) => figureIn(rules, DC),
      cost: () => null,
      stakes: () => `A success restores ${WARMTH_REGAINED} Endurance. A failure costs nothing.`,
      fail() {},
      pass: (play, character) => regainEndurance(play, character, 'cold', WARMTH_REGAINED),
    },
  },
  holds: isInCold,
  spoilsRest: isFreezing,
  restHelps: (campaign, character, inCamp) =>
    hasLevelOf(character, 'cold') && !isInCold(campaign, character, inCamp),
  beforeMontage: dryOff,
  switchOff(play, character) {
    character.cold.chilled = false;
    dryOff(play, character);
  },
  troubles,
  badges: (_, { cold: { chilled, wetness } }) => [
    chilled && { label: 'Hypothermia', seen: 'Hypothermia' },
    wetness !== 'dry' && {
      label: wetness === 'wet' ? 'Wet through' : WET_STATES.immersed,
      seen: 'Wet through',
      isWet: true,
    },
  ],
  text: (rules) => [
    [
      'printed',
      'In extreme cold the first failed save costs a level of exhaustion, and each after it 1d4 Endurance. By a heat source and out of the cold, an hourly save restores 2.',
    ],
    [
      'printed',
      'Freezing water calls for a save at once and then each minute, with no recovery, until the clothes are dry.',
    ],
    ['default', 'A save that has fallen due is still owed if the clothes are changed before it is rolled.'],
    [
      'default',
      `Cold is DC ${figureIn(rules, DC)} every ${formatMinutes(figureIn(rules, INTERVAL))}, and DC ${figureIn(rules, WATER_DC)} in water. Once someone is warm and dry, their next failure counts as a first. Failing to warm up costs nothing.`,
    ],
    [
      'default',
      `Out of the cold means under a roof, or camped in tents. A fire in the open gives advantage on the save. A roof is a heat source too.`,
    ],
    [
      'default',
      `A fire cannot be lit aboard, and in barren country it needs fuel from the packs. Nor will one burn in weather that holds the party to ${figureIn(rules, TOO_WILD_FOR_FIRE)}% of its pace or less. A caravan camps beside its wagons, and a boat on a river puts in to the bank.`,
    ],
    [
      'default',
      'No rest lifts cold’s levels while the victim is still out in it. Switching cold off takes everyone out of the water.',
    ],
  ],
};
