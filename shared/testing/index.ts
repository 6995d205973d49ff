import { COUNTRIES } from '../content/countries';
import type { Refusal } from '../core';
import type { Campaign, Character, Disease, Entry, Poison, RulesetId, Sheet, WholeCampaign } from '../model';
import { apply, blankCampaign, type Command } from '../play';
import { BUILT_IN_CONDITIONS } from '../rules/ailments';
import { blankProfile, newCharacter } from '../rules/party';
import { campaignOf, PLAIN_FIGURES, wholeOf } from '../world';
import { layLegs, type LegSetting } from './route';

export { firstSample } from './first-sample';
export { largeWorld } from './large-world';

/** `apply`, for tests that pass over refusals. A fault in the rules must never be passed over, so it throws. */
export function applySoundly(campaign: WholeCampaign, command: Command): ReturnType<typeof apply> {
  const result = apply(campaign, command);
  if ('refusal' in result && result.refusal.code === 'fault')
    throw new Error(`${command.type}: ${result.refusal.message}`);
  return result;
}

/** A campaign being played by a test, with its whole journal. */
export class Game {
  journal: Entry[] = [];

  whole: WholeCampaign;
  /** The group that `campaign` shows and that commands are for: the first, until a test says otherwise. */
  groupId?: string;

  constructor(campaign: WholeCampaign | Campaign) {
    this.whole = 'groups' in campaign ? campaign : wholeOf(campaign);
  }

  /** Changes made through it reach `whole`. */
  get campaign(): Campaign {
    return campaignOf(this.whole, this.groupId, false);
  }

  /** Carries out commands that must not be refused, and gives their entries. */
  play(...commands: Command[]): Entry[] {
    const before = this.journal.length;
    for (const command of commands) {
      const result = apply(this.whole, this.forGroup(command));
      if ('refusal' in result) throw new Error(`${command.type} was refused: ${result.refusal.message}`);
      this.whole = result.campaign;
      this.journal.push(...result.entries);
    }
    return this.journal.slice(before);
  }

  private forGroup(command: Command): Command {
    return this.groupId === undefined ? command : { groupId: this.groupId, ...command };
  }

  refusalOf(command: Command): Refusal | undefined {
    const result = applySoundly(this.whole, this.forGroup(command));
    return 'refusal' in result ? result.refusal : undefined;
  }

  /** Types in real dice for the waiting rolls, in order. */
  roll(...dice: number[]): Entry[] {
    return this.play({ type: 'answerRolls', typed: dice.map((die, index) => ({ index, dice: [die] })) });
  }

  who(id: string): Character {
    return this.whole.party.find((character) => character.id === id)!;
  }
}

/** A character with every score at 10 and, under either ruleset, no bonus to any roll. The id is the name. */
export function walker(
  name: string,
  changes: Partial<Character> = {},
  ruleset: RulesetId = 'proficiency',
): Character {
  const character = newCharacter(blankProfile(ruleset, name, name));
  if (character.sheet.ruleset === 'proficiency') character.sheet.proficiencyBonus = 0;
  return { ...character, ...changes };
}

/** A blank sheet with some scores, skills or other fields changed. */
export function sheetWith(ruleset: RulesetId, changes: Record<string, unknown>): Sheet {
  const sheet: Record<string, unknown> = blankProfile(ruleset, 'x', 'x').sheet;
  for (const [key, value] of Object.entries(changes)) {
    const isRecord = typeof value === 'object' && !Array.isArray(value);
    sheet[key] = isRecord ? { ...(sheet[key] as object), ...value } : value;
  }
  return sheet as Sheet;
}

export const FEVER: Disease = {
  id: 'fever',
  name: 'Fever',
  description: '',
  dc: 15,
  resistible: true,
  immunity: 'advantage',
  incubation: '',
  contagious: false,
  medicineBonus: 2,
};

/** Nobody saves against it. */
export const VENOM: Poison = {
  id: 'venom',
  name: 'Venom',
  description: '',
  dc: 40,
  damage: '',
  extraDamage: '',
  conditionId: 'poisoned',
  delay: 0,
  duration: null,
};

interface Setting {
  ruleset?: RulesetId;
  seed?: string | number;
  party?: Character[];
  legs?: LegSetting[];
  rations?: number;
}

/** A bare campaign at 08:00 on day 1: no weather, checks, foraging, getting lost or bills, one disease, and food for years that weighs nothing. */
export function newGame({
  ruleset = 'proficiency',
  seed = 1,
  party = [],
  legs = [],
  rations = 10_000,
}: Setting = {}): Game {
  const campaign = blankCampaign({
    id: 'test',
    name: 'Test',
    ruleset,
    seed,
    calendar: {
      months: [{ name: 'Thaw', days: 30, seasonId: 'spring' }],
      weekdays: [],
      seasons: [{ id: 'spring', name: 'Spring', weather: 'spring' }],
      weeksRestart: false,
      moons: [],
      hasYearZero: true,
      era: '',
      start: { year: 1, month: 0, day: 1, weekday: 0 },
    },
    library: {
      tables: [],
      diseases: [FEVER],
      poisons: [],
      conditions: [...BUILT_IN_CONDITIONS],
      creatures: [],
      climates: [],
      countries: COUNTRIES.map((country) => ({ ...country, ...PLAIN_FIGURES })),
    },
  });
  campaign.party = party;
  campaign.rules.overloadSlows = false;
  campaign.rules.hazards.gettingLost = false;
  Object.assign(campaign.rules.prices, { inn: 0, wage: 0 });
  campaignOf(campaign).protocols.forage = false;
  campaignOf(campaign).supplies.rations = rations;
  layLegs(campaign, ...legs);
  return new Game(campaign);
}
