import { newDice, plain, timeOn, titled } from '../core';
import {
  type Calendar,
  FIRST_GROUP,
  type Group,
  type Journey,
  type Library,
  noFlame,
  type Protocols,
  type Rules,
  type RulesetId,
  type Statistic,
  type WholeCampaign,
} from '../model';
import { allHazards } from '../rules/hazards';
import { PRINTED_TRAP_KINDS } from '../rules/perception';
import { THIEVES_TOOLS, TRAPMAKING } from '../rules/rulesets';
import { noSupplies, STOCK_WARES } from '../rules/supplies';
import { blankJourney, FAIR_WEATHER } from '../rules/travel';
import { blankPlace, blankWorld, originAt } from '../world';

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
    healing: { amount: '25%', doubledInBed: true },
    hidingMinutes: 10,
    highAlertMinutes: 60,
    day: { dawn: 6, setOut: 8, halt: 16, meal: 18, dusk: 18, sleep: 22 },
    forageHours: 2,
    prices: { ration: 1, medicine: 10, inn: 2, wage: 1, mule: 20, horse: 40, exceptional: 200 },
    wares: STOCK_WARES.map((ware) => ({ ...ware })),
    buyBack: 50,
    overloadSlows: true,
    medicineLoad: 0.25,
    units: 'miles',
    gmRollsOwnDice: false,
    skills: SKILLS.flatMap(([statistic, ids]) =>
      ids.map((id) => ({ id, name: titled(id), statistic, social: SOCIAL_SKILLS.has(id) })),
    ),
    toolsets: [
      { id: TRAPMAKING, name: 'Trapmaking tools' },
      { id: THIEVES_TOOLS, name: 'Thieves’ tools' },
      { id: 'healers', name: 'Healer’s kit' },
      { id: 'smiths', name: 'Smith’s tools' },
      { id: 'cooks', name: 'Cook’s kit' },
      { id: 'navigators', name: 'Navigator’s tools' },
      { id: 'climbers', name: 'Climber’s kit' },
    ],
    dcGuide: [
      { name: 'Trivial', dc: 5 },
      { name: 'Easy', dc: 10 },
      { name: 'Moderate', dc: 12 },
      { name: 'Hard', dc: 15 },
      { name: 'Very hard', dc: 20 },
      { name: 'Heroic', dc: 25 },
    ],
    trapKinds: plain(PRINTED_TRAP_KINDS),
  };
}

function defaultProtocols(): Protocols {
  return {
    eatsFirst: 'weakest',
    askWhenShort: true,
    refillWater: true,
    forage: true,
    lightFire: true,
    coolOff: true,
    giveMedicine: true,
    bedRestAt: null,
    spendWillpower: 'toSurvive',
    watchOrder: [],
    watches: 'singly',
    slipPast: true,
    keepApart: true,
    goRound: true,
    fleeAt: 0.5,
    strength: 'even',
    guideId: null,
    notes: '',
  };
}

/** Nobody, with nothing. */
function blankGroup(id: string, name: string, journey: Journey): Group {
  return {
    id,
    name,
    supplies: noSupplies(),
    journey,
    weather: { ...FAIR_WEATHER },
    scene: {
      light: null,
      darknessBlinds: true,
      distance: 30,
      temperature: null,
      foes: [],
      awake: false,
      fight: null,
      lastCheck: null,
    },
    inside: null,
    flame: noFlame(),
    activity: 'travel',
    restsUntil: 0,
    beside: [],
    formerly: [],
    known: { places: [], ways: [], hexes: {} },
    gate: null,
    lost: null,
    navigatedOn: 0,
    searchEndsAt: null,
    isFollowed: false,
    protocols: defaultProtocols(),
    nextCheck: null,
    prompts: [],
    dueRolls: [],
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
export function blankCampaign({ id, name, ruleset, seed, calendar, library }: Beginning): WholeCampaign {
  const rules = defaultRules();
  const clock = timeOn(1, rules.day.setOut);
  const home = blankPlace('home', 'Home');
  return {
    id,
    name,
    ruleset,
    clock,
    dice: newDice(seed).state(),
    nextId: 1,
    session: 0,
    party: [],
    groups: [blankGroup(FIRST_GROUP, 'The party', blankJourney(1, clock, originAt(home)))],
    world: blankWorld([home]),
    passage: null,
    outbreaks: [],
    reminders: [],
    calendar: plain(calendar),
    rules,
    library: plain(library),
  };
}
