import { signed } from '../core';
import {
  type Campaign,
  type DueRoll,
  type DueSave,
  LOSS_DICE,
  type Mode,
  type Modifier,
  type Result,
  type Subject,
} from '../model';
import { oddsOf, type PreparedTest, prepareTest, reasonsOf, totalOf, wantsSecondDie } from '../rules/checks';
import { fromLibrary } from '../rules/engine';
import {
  amountAtStake,
  describeDanger,
  describeStakes,
  isSecretSave,
  purposeOfSave,
  ruleOf,
} from '../rules/hazards';
import { hiddenInWords, prepareNavigation, prepareSearch } from '../rules/navigation';
import { isCharacter, livingCharacter } from '../rules/party';
import {
  checkOdds,
  currentEndurance,
  keptOf,
  passChance,
  passes,
  rulesetOf,
  subjectName,
} from '../rules/rulesets';
import { forageTest, weatherDie, weatherTableOf } from '../rules/travel';
import { stakeInWords } from '../wording';
import { prepareSave } from './due-rolls';

export interface WaitingSave {
  kind: Subject['kind'];
  dc: number | null;
  modifiers: Modifier[];
  mode: Mode;
  /** What bears on it beyond the sheet. `helps` is null for what cuts neither way. */
  notes: { text: string; helps: boolean | null }[];
  /** Of passing; once the save has failed, of passing on a Willpower reroll. */
  chance: number;
  /** The roll that has failed, while its roller decides whether to spend one of their `willpower`. */
  failed: Result | null;
  willpower: number;
  /** The dice of what a failure brings. */
  amount: { name: string; dice: string } | null;
}

/** One of `campaign.dueRolls`, with all that the GM wants to know before the dice are thrown. */
export interface WaitingRoll {
  index: number;
  /** Stays the same while other rolls come and go. */
  key: string;
  due: DueRoll;
  who: string;
  what: string;
  stakes: string;
  /** How it could kill. */
  danger: string | null;
  /** The players must not be told what it is for. */
  secret: boolean;
  /** The first dice to throw. */
  dice: string;
  save?: WaitingSave;
}

type Description = Omit<WaitingRoll, 'index' | 'key' | 'due'>;

function notesOn(prepared: PreparedTest, help: Modifier[] = []): WaitingSave['notes'] {
  const { advantages, disadvantages } = prepared;
  // The reasons list the advantages first.
  const notes: WaitingSave['notes'] = reasonsOf(prepared).map((text, index) => ({
    text,
    helps: prepared.fails === null && index < advantages.length,
  }));
  if (advantages.length > 0 && disadvantages.length > 0) notes.push({ text: 'They cancel', helps: null });
  for (const { name, value } of help) notes.push({ text: `${name} ${signed(value)}`, helps: true });
  return notes;
}

function describeDueSave(campaign: Campaign, due: DueSave): Description {
  const prepared = prepareSave(campaign, due);
  const { being, test } = prepared;
  const { failed } = due;
  const { kind } = test.subject;
  const { modifiers, mode } = failed ? { modifiers: failed.modifiers, mode: 'plain' as const } : prepared;
  const dc = failed?.dc ?? test.dc;
  const odds = failed
    ? checkOdds({ ruleset: campaign.ruleset, modifier: totalOf(modifiers), dc, kind })
    : oddsOf(campaign, prepared);
  return {
    who: being.name,
    what: `${subjectName(campaign, test.subject)} ${stakeInWords(purposeOfSave(campaign, due))}`,
    stakes: describeStakes(campaign, being, due),
    danger: isCharacter(being) ? describeDanger(being, due, campaign.dueRolls) : null,
    secret: isSecretSave(campaign, due),
    dice: '1d20',
    save: {
      kind,
      dc,
      modifiers,
      mode,
      notes: failed ? [] : notesOn(prepared, ruleOf(due).help?.(campaign, being, due).modifiers),
      chance: passChance(odds),
      failed,
      willpower: isCharacter(being) ? being.willpower : 0,
      amount: amountAtStake(campaign, due),
    },
  };
}

/** A check that the GM makes for a character behind the screen. */
function describeSecretCheck(
  campaign: Campaign,
  prepared: PreparedTest | undefined,
  purpose: string,
  stakes: string,
  amount: WaitingSave['amount'] = null,
): Description {
  const told = { danger: null, secret: true, dice: '1d20' };
  if (!prepared)
    return { ...told, who: 'GM', what: `Check ${purpose}`, stakes: 'The result no longer matters.' };
  const { being, test, modifiers, mode } = prepared;
  const chance = passChance(oddsOf(campaign, prepared));
  const terms = { kind: test.subject.kind, dc: test.dc, modifiers, mode, notes: notesOn(prepared), chance };
  return {
    ...told,
    who: being.name,
    what: `${subjectName(campaign, test.subject)} ${purpose}`,
    stakes,
    save: test.dc === null ? undefined : { ...terms, failed: null, willpower: 0, amount },
  };
}

function describe(campaign: Campaign, due: DueRoll): Description {
  const gm = { who: 'GM', danger: null, secret: false };
  switch (due.kind) {
    case 'save':
      return describeDueSave(campaign, due);
    case 'loss': {
      const character = livingCharacter(campaign, due.who);
      return {
        who: character.name,
        what: `Endurance lost to ${due.cause}`,
        stakes: `Endurance is ${currentEndurance(character)} of ${character.sheet.scores.endurance}.`,
        danger: describeDanger(character, due, campaign.dueRolls),
        secret: false,
        dice: LOSS_DICE[due.cause],
      };
    }
    case 'forage': {
      const { being, test, modifiers } = prepareTest(campaign, forageTest(campaign, due.who));
      return {
        ...gm,
        who: being.name,
        what: `${subjectName(campaign, test.subject)} to forage`,
        stakes: `${signed(totalOf(modifiers))} against DC ${test.dc}. The stores are short.`,
        dice: '1d20',
      };
    }
    case 'navigation': {
      const stakes = campaign.lost ? 'They are lost. A success tells them.' : 'A failure leads them astray.';
      const side = { name: 'Side (1 left, 2 right)', dice: '1d2' };
      return describeSecretCheck(campaign, prepareNavigation(campaign), 'to find the way', stakes, side);
    }
    case 'search':
      return describeSecretCheck(
        campaign,
        prepareSearch(campaign),
        'to search',
        `${hiddenInWords(campaign)}.`,
      );
    case 'encounterCheck': {
      const { name, die } = fromLibrary(campaign, 'tables', due.tableId);
      const what = `Encounter check on ${name}`;
      return due.quietShare > 0
        ? {
            ...gm,
            what,
            stakes: `Up to ${due.quietShare} is no encounter. Above that, the table is rolled.`,
            dice: '1d100',
          }
        : { ...gm, what, stakes: '', dice: die };
    }
    case 'weather': {
      const { name } = fromLibrary(campaign, 'climates', due.climateId);
      return {
        ...gm,
        what: `Weather: ${name}`,
        stakes: '',
        dice: weatherDie(weatherTableOf(campaign, due.climateId)),
      };
    }
  }
}

/** In the party's order, whatever order they fell due in, and then those of foes and the GM. */
export function waitingRolls(campaign: Campaign): WaitingRoll[] {
  const seen = new Map<string, number>();
  const rolls = campaign.dueRolls.map((due, index) => {
    const description = describe(campaign, due);
    const name = `${'who' in due ? due.who : ''} ${description.what}`;
    const alike = seen.get(name) ?? 0;
    seen.set(name, alike + 1);
    return { index, key: `${name} ${alike}`, due, ...description };
  });
  const seats = new Map(campaign.party.map(({ id }, seat) => [id, seat]));
  const seatOf = ({ due }: WaitingRoll): number =>
    ('who' in due ? seats.get(due.who) : undefined) ?? seats.size;
  return rolls.sort((a, b) => seatOf(a) - seatOf(b));
}

/** The dice that may follow a first throw: a second d20, or the table's own after a hit. */
export function secondDice(
  campaign: Campaign,
  { due, save }: WaitingRoll,
  first: number | null,
): string | null {
  if (due.kind === 'encounterCheck' && due.quietShare > 0 && first !== null && first > due.quietShare)
    return fromLibrary(campaign, 'tables', due.tableId).die;
  return save && wantsSecondDie(campaign, save.mode, first) ? '1d20' : null;
}

/** What these real dice would make of a save: both in the order thrown, or only the one kept. */
export function previewSave(
  campaign: Campaign,
  save: WaitingSave,
  [first, second]: readonly number[],
): { total: number; passed: boolean; isHalf: boolean } | null {
  if (first === undefined || [first, second ?? first].some((face) => face < 1 || face > 20)) return null;
  const ruleset = rulesetOf(campaign);
  const natural = second === undefined ? first : keptOf(ruleset, save.mode, first, second);
  const total = natural + totalOf(save.modifiers);
  const outcome = ruleset.grade(save.kind, natural, total, save.dc);
  return { total, passed: passes(outcome), isHalf: outcome === 'half' };
}
