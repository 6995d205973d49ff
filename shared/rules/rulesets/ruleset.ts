import type { Character, Mode, Modifier, Outcome, Rules, RulesetId, Save, Sheet, Subject } from '../../model';

interface SkillListing {
  id: string;
  name: string;
  /** The statistic that governs it, or the group that it is printed in. */
  group: string;
  social: boolean;
}

/** The jobs for which rules outside a ruleset need a skill. */
export type SkillRole = 'perception' | 'stealth' | 'forage' | 'navigate' | 'disarm' | 'disarmMagic';

/** What a game has, for screens to offer. */
export interface Features {
  /** Statistics that can be rolled alone, and toolsets that are rolled with one. */
  statistics: boolean;
  /** A save needs no DC: it is full, half or failed, and any skill can make one. */
  halfSaves: boolean;
  /** A total exactly on the DC may carry a complication. */
  lowSuccess: boolean;
  willpower: boolean;
}

/** All that differs between the games. Nothing else asks which game it is. */
export interface Ruleset {
  readonly id: RulesetId;
  readonly name: string;
  /** A sentence or two, for choosing a game. */
  readonly description: string;
  readonly features: Readonly<Features>;
  /** A check's outcomes, worst first. */
  readonly outcomes: readonly Outcome[];
  readonly skillFor: Readonly<Record<SkillRole, string>>;
  /** The skill that treats a poison. The GM may have removed it, and then nobody can. */
  readonly medicine: string;
  /** The saves that a sheet shows, each with the journey's save that it stands for. */
  readonly saves: readonly { id: string; name: string; standsFor: Save }[];
  /** What a middling trap maker from outside the party adds to the stealth score. */
  readonly outsideCraft: readonly Modifier[];
  /** The toolsets that are made for disarming a mundane trap. */
  readonly disarmingTools: readonly Subject[];
  blankSheet(): Sheet;
  /** A sheet's own numbers besides its scores, by what a GM calls them. */
  figures(sheet: Sheet): Record<string, number>;
  /** What a sheet is trained in, by list. */
  training(sheet: Sheet, rules: Rules): Record<string, { id: string; name: string }[]>;
  /** The figure that stands beside Initiative on a printed sheet. */
  headline(character: Character): [name: string, value: string];
  /** Takes off a character what hung on skills and toolsets that the rules no longer have. */
  forget?(character: Character, rules: Rules, removedIds: string[]): void;
  skills(rules: Rules): SkillListing[];
  subjectName(rules: Rules, subject: Subject): string;
  /** What the sheet adds to a roll, besides miscellaneous bonuses. */
  modifiers(character: Character, rules: Rules, subject: Subject): Modifier[];
  /** The skill that a save, an attack or initiative is a test of, in a game where it is one. */
  skillBehind(subject: Subject): string | undefined;
  /** Why the character may not make this roll, if they may not. */
  bar(character: Character, rules: Rules, subject: Subject): string | null;
  /** What a helper adds, or 0 if they cannot help. */
  support(helper: Character, subject: Subject): number;
  needsSecondDie(mode: Mode, first: number): boolean;
  /** The natural roll, when a second die was needed. */
  keep(mode: Mode, first: number, second: number): number;
  grade(kind: Subject['kind'], natural: number, total: number, dc: number | null): Outcome;
  /** The points that a game session starts with. */
  fullWillpower(sheet: Sheet): number;
  /** What a maker adds to a trap's stealth score, or why they cannot build one. */
  trapCraft(maker: Character, rules: Rules): Modifier[] | string;
}

export function passes(outcome: Outcome): boolean {
  return outcome !== 'criticalFailure' && outcome !== 'failure' && outcome !== 'failed';
}
