import { fold, quote, writeCsv } from '../../../core/text';
import {
  type Campaign,
  type CharacterProfile,
  LARGEST_PARTY,
  type Newcomer,
  type RulesetId,
} from '../../../model';
import { isYes } from '../text/words';
import type { Problem } from '../types';
import { HEALTH, HEALTH_NOW, passivePerception, readBeing } from './being';
import type { Entry } from './entry';
import { type BeingOptions, type BeingsRead, readBeings } from './read-beings';
import { PROFICIENCY_READER } from './sheets/proficiency';
import type { SheetReader, TrainingLists } from './sheets/sheet-reader';
import { WILLPOWER_READER } from './sheets/willpower';

const SHEET_READERS: Record<RulesetId, SheetReader> = {
  proficiency: PROFICIENCY_READER,
  willpower: WILLPOWER_READER,
};

type Game = Pick<Campaign, 'ruleset'> & { rules: TrainingLists };

/** Reads a spreadsheet of characters, and says what became of each line and column. */
export function previewParty(
  text: string,
  fileName: string,
  { ruleset, rules, roles, newId }: Game & BeingOptions,
): BeingsRead<Newcomer> {
  const reader = SHEET_READERS[ruleset];
  const { literal } = reader;
  const read = readBeings({ text, fileName, roles, literal }, (entry, defaults, index): Newcomer => {
    const being = readBeing(entry, defaults);
    return {
      id: newId?.() ?? `read-character-${index + 1}`,
      ...being,
      ...woundsOf(entry, being.maxHealth),
      role: roleOf(entry),
      sheet: reader.read(entry, defaults, rules),
      bonuses: [],
      alertness: passivePerception(entry) ?? null,
      rollsOwnDice: false,
      absent: false,
      coldGear: isYes(entry.text('coldGear')),
      heatGear: isYes(entry.text('heatGear')),
      notes: entry.notes(),
    };
  });
  if (read.beings.length <= LARGEST_PARTY) return read;
  const message = `This file has ${read.beings.length} characters, and a party has room for ${LARGEST_PARTY}.`;
  return { ...read, beings: [], problems: [{ kind: 'file', message }] };
}

export function readParty(
  text: string,
  fileName: string,
  { ruleset, rules }: Game,
  newId?: () => string,
): { characters: Newcomer[]; problems: Problem[] } {
  const { beings, problems } = previewParty(text, fileName, { ruleset, rules, newId });
  return { characters: beings, problems };
}

function woundsOf(entry: Entry, maxHealth: number): Pick<Newcomer, 'health'> {
  const now = HEALTH_NOW.exec(entry.text('health'))?.[1] ?? entry.text('currentHealth');
  const health = entry.number('currentHealth', { ...HEALTH, min: 0 }, now) ?? maxHealth;
  if (health > maxHealth)
    entry.report(`health ${health} is above the full ${maxHealth}, so ${maxHealth} is used.`);
  return health < maxHealth ? { health } : {};
}

/** A CSV to fill in, with one character as an example. */
export function partyTemplate(ruleset: RulesetId): string {
  const columns = {
    Name: 'Example Scout',
    Role: 'player',
    Health: 18,
    Defence: 14,
    ...SHEET_READERS[ruleset].example,
    Senses: 'darksight 30',
    Attacks: 'Shortbow 1d6; Knife +1 1d4',
    Notes: 'Replace this row with your own.',
  };
  return writeCsv([Object.keys(columns), Object.values(columns)]);
}

function roleOf(entry: Entry): CharacterProfile['role'] {
  const role = fold(entry.text('role'));
  if (/^(?:hireling|henchman|retainer|follower|porter)/.test(role)) return 'hireling';
  if (/^(?:guest|npc)/.test(role)) return 'guest';
  if (!/^(?:player|pc|$)/.test(role))
    entry.report(
      `the role ${quote(entry.text('role'))} is not player, hireling or guest, so it is read as player.`,
    );
  return 'player';
}
