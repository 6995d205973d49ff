import { newDice, plain, timeOn, titled } from '../core';
import type { Calendar, Campaign, Library, Protocols, Rules, RulesetId, Statistic } from '../model';
import { allHazards } from '../rules/hazards';
import { PRINTED_TRAP_KINDS } from '../rules/perception';
import { TRAPMAKING } from '../rules/rulesets';
import { blankJourney, blankPlace, FAIR_WEATHER } from '../rules/travel';

const SKILLS: [Statistic, string[]][] = [
  ['might', ['athlete', 'intimidation']],
  ['agility', ['acrobat', 'stealth', 'thievery', 'riding']],
  ['intellect', ['arcana', 'investigation', 'nature', 'engineering', 'history', 'medicine', 'religion']],
  [
    'spirit',
    ['deception', 'diplomacy', 'perception', 'survival', 'animalHandling', 'insight', 'performance'],
  ],
];
const SOCIAL_SKILLS = new Set(['intimidation', 'deception', 'diplomacy', 'performance']);

export function defaultRules(): Rules {
  return {
    hazards: allHazards(true),
    figures: {},
    successesInARow: false,
    repeats: { food: false, water: false },
    exhaustionHasEffects: false,
    levelEffects: [1, 2, 3, 4, 5].map((level) => ({
      note: '',
      checkDisadvantage: level === 2,
      halfPace: level === 4,
      saveDisadvantage: level === 5,
    })),
    healthPerLongRest: 0,
    hidingMinutes: 10,
    highAlertMinutes: 60,
    day: { dawn: 6, setOut: 8, halt: 16, meal: 18, dusk: 18, sleep: 22 },
    pace: { road: 30, open: 25, forest: 22, hills: 22, desert: 22, mountains: 20, swamp: 20, water: 20 },
    forage: { dc: 15, finds: '1d6', hours: 2 },
    prices: { ration: 1, medicine: 10 },
    medicineLoad: 0.25,
    units: 'miles',
    gmRollsOwnDice: false,
    skills: SKILLS.flatMap(([statistic, ids]) =>
      ids.map((id) => ({ id, name: titled(id), statistic, social: SOCIAL_SKILLS.has(id) })),
    ),
    toolsets: [
      { id: TRAPMAKING, name: 'Trapmaking tools' },
      { id: 'thieves', name: 'Thieves’ tools' },
      { id: 'healers', name: 'Healer’s kit' },
      { id: 'smiths', name: 'Smith’s tools' },
      { id: 'cooks', name: 'Cook’s kit' },
      { id: 'navigators', name: 'Navigator’s tools' },
      { id: 'climbers', name: 'Climber’s kit' },
    ],
    dcGuide: ['Trivial', 'Easy', 'Hard', 'Very hard', 'Heroic'].map((name, index) => ({
      name,
      dc: 5 * (index + 1),
    })),
    trapKinds: [...PRINTED_TRAP_KINDS],
  };
}

function defaultProtocols(): Protocols {
  return {
    eatsFirst: 'weakest',
    askWhenShort: true,
    refillWater: true,
    lightFire: true,
    giveMedicine: true,
    bedRestAt: null,
    spendWillpower: 'toSurvive',
    watchOrder: [],
    notes: '',
  };
}

export interface Beginning {
  id: string;
  name: string;
  ruleset: RulesetId;
  seed: string | number;
  calendar: Calendar;
  library: Library;
}

/** Nobody, going nowhere, at the hour of setting out on day 1. */
export function blankCampaign({ id, name, ruleset, seed, calendar, library }: Beginning): Campaign {
  const rules = defaultRules();
  const clock = timeOn(1, rules.day.setOut);
  return {
    id,
    name,
    ruleset,
    clock,
    dice: newDice(seed).state(),
    nextId: 1,
    session: 0,
    party: [],
    supplies: { rations: 0, water: 0, waterskins: 0, medicine: 0, purse: 0, gear: [], animals: [] },
    journey: blankJourney(1, clock, blankPlace('Home')),
    weather: { ...FAIR_WEATHER },
    scene: {
      light: null,
      darknessBlinds: true,
      distance: 30,
      temperature: null,
      foes: [],
      traps: [],
      fight: null,
      lastCheck: null,
    },
    activity: 'travel',
    passage: null,
    prompts: [],
    dueRolls: [],
    reminders: [],
    calendar: plain(calendar),
    protocols: defaultProtocols(),
    rules,
    library: plain(library),
  };
}
