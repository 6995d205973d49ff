import { HOUR } from '../../core';
import type {
  Being,
  Campaign,
  Character,
  DueRoll,
  DueSave,
  Illness,
  LossCause,
  Modifier,
  Rules,
  RuleSection,
  Subject,
  Temperature,
} from '../../model';
import type { Play } from '../engine';
import { isEquipped } from '../gear';
import type { HazardFigure } from './figures';

/** How things stand for the party from now until the clock next has something to do. */
export interface Surroundings {
  moving: boolean;
  /** Covering ground on foot or in the saddle, and not as passengers. */
  marching: boolean;
  /** Marching on a day when the halt comes later than usual. */
  longMarch: boolean;
  /** Neither fighting nor on the move, unless as sheltered passengers. */
  resting: boolean;
  daylight: boolean;
  /** What someone without gear is exposed to, after shelter, the night and the switches. */
  temperature: Temperature;
  /** By a camp fire, or under a roof. */
  byHeatSource: boolean;
  /** Where some have to camp outside an inn, how it is for the others. */
  indoors: Surroundings | null;
  /** Where the tents do not hold everyone, how it is for those in them. */
  inTents: Surroundings | null;
}

export function aroundOne(campaign: Campaign, character: Character, around: Surroundings): Surroundings {
  const own = around.indoors && !campaign.journey.outside.includes(character.id) ? around.indoors : around;
  return own.inTents && isEquipped(campaign, character, 'tents') ? own.inTents : own;
}

/** Most of a journey is not, and then no timer is asked whether it starts. */
export function isHarsh(around: Surroundings): boolean {
  return around.temperature !== 'mild' || around.longMarch;
}

/** A night with more than an hour of marching or fighting is no long rest. */
export function hasSlept({ exertion }: Character): boolean {
  return exertion.sleepLost <= HOUR;
}

export type DueAgainst<Against> = Extract<DueSave, { against: Against }>;

/** One kind of Fortitude save, or a check that is called for and rolled like one. */
export interface SaveRule<Due = DueSave, Victim = Being> {
  /** Follows "against", or "to" in a recovery. */
  words(campaign: Campaign, due: Due): string;
  /** What a check is made with. */
  skill?(campaign: Campaign): Subject;
  /** Null for a game's own save, which is full, half or failed. */
  dc(campaign: Campaign, due: Due): number | null;
  /** What a failure costs now: a level of exhaustion, Endurance lost to a cause, or neither. */
  cost(victim: Victim): 'level' | LossCause | null;
  fail(play: Play, victim: Victim, due: Due, typedAmount?: number): void;
  /** Without this, a half save passes. */
  half?(play: Play, victim: Victim, due: Due, typedAmount?: number): void;
  pass?(play: Play, victim: Victim, due: Due): void;
  /** There is nothing to lose, so it is worth no Willpower, and it goes on with the hazard switched off. */
  isRecovery?: true;
  /** Any other is for characters alone. */
  reachesFoes?: true;
  /** Whatever hangs on it besides the cost, in a sentence. */
  stakes?(campaign: Campaign, victim: Victim, due: Due): string;
  /** The dice of what a failure brings, which the GM may roll and give as `typedAmount`. */
  amount?(campaign: Campaign, due: Due): { name: string; dice: string };
  help?(campaign: Campaign, victim: Victim, due: Due): { advantages: string[]; modifiers: Modifier[] };
  isSecret?(campaign: Campaign, due: Due): boolean;
  /** False once its reason has gone, as when the GM cures someone while it waits. */
  stands?(campaign: Campaign, victim: Victim, due: Due): boolean;
  /** What follows even where it is left unrolled, as it is when a patient's card looks ahead. */
  skip?(play: Play, victim: Victim, due: Due): void;
}

/** What the clock does to a living character. */
export interface Timer {
  /** Whether these harsh surroundings set it running for everyone. */
  startsIn?(around: Surroundings): boolean;
  /** Whether it runs on for any of these in any surroundings. If neither holds, the clock passes it over. */
  runsAmong?(living: readonly Character[]): boolean;
  /** Seconds until the clock must stop, if the surroundings hold. */
  dueIn(campaign: Campaign, character: Character, around: Surroundings): number;
  /** The clock has just moved by `seconds`, which the character spent in these surroundings. */
  pass(play: Play, character: Character, around: Surroundings, seconds: number): void;
}

/** A stop of the clock still to come: the character then, and the roll that this hazard calls on them to make. */
export interface Glimpse {
  at: number;
  self: Character;
  roll: DueRoll | undefined;
  outdoors: Temperature;
}

/** A row of a patient's card. */
export interface Trouble {
  name: string;
  /** How it stands, in a few words. */
  state: string;
  next: { what: string; at: number } | null;
  cure: string;
  illness?: Illness;
}

/** A badge beside a character's name. `seen` is the players' word for it, and null while it is secret. */
export interface Badge {
  label: string;
  seen: string | null;
  isWet?: true;
}

/** All that poison has, since it has no switch and causes no exhaustion. */
export interface Threat<Victim> {
  name: string;
  /** By what a due save is `against`. */
  saves: Record<string, SaveRule<DueSave, Victim>>;
  /** Its section of the rules in brief. */
  text: (rules: Rules) => RuleSection['lines'];
  timer?: Timer;
  /** At dawn, whether or not the night was restful. */
  afterLongRest?: (play: Play) => void;
}

export interface Hazard extends Threat<Character> {
  figures?: HazardFigure[];
  /** A choice of two on the Rules screen. */
  houseRule?: {
    label: string;
    no: string;
    yes: string;
    isOn(rules: Rules): boolean;
    set(rules: Rules, isOn: boolean): Partial<Rules>;
  };
  /** While this holds, a long rest does nothing at all for the character. */
  spoilsRest?: (rules: Rules, character: Character) => boolean;
  /** What a character sees to unasked before a montage. */
  beforeMontage?(play: Play, character: Character): void;
  /** The screens offer no way out of a hazard that is switched off, so this must leave nobody in it. */
  switchOff?(play: Play, character: Character): void;
}

/** A hazard whose levels of exhaustion remember it as their cause. */
export interface Ailment extends Hazard {
  /** Whether it keeps a long rest from removing its levels. */
  holds(campaign: Campaign, character: Character, around: Surroundings): boolean;
  /** Whether a halt would help. The bed-rest protocol waits for nothing else, or it would wait for ever. */
  restHelps(campaign: Campaign, character: Character, inCamp: Surroundings): boolean;
  /** `ahead` runs the real clock, so read no more of it than is needed. */
  troubles(campaign: Campaign, character: Character, ahead: Iterable<Glimpse>): Trouble[];
  badges(campaign: Campaign, character: Character): (Badge | false)[];
}
