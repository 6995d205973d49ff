import { dayOf, HOUR, modulo } from '../../core';
import { type Campaign, type Moon, MOON_QUARTERS, type MoonQuarter } from '../../model';

const BETWEEN = ['waxingCrescent', 'waxingGibbous', 'waningGibbous', 'waningCrescent'] as const;
type MoonPhase = MoonQuarter | (typeof BETWEEN)[number];

export const PHASE_NAMES: Record<MoonPhase, string> = {
  new: 'new',
  waxingCrescent: 'waxing crescent',
  firstQuarter: 'first quarter',
  waxingGibbous: 'waxing gibbous',
  full: 'full',
  waningGibbous: 'waning gibbous',
  lastQuarter: 'last quarter',
  waningCrescent: 'waning crescent',
};

/** Keeps a moment that falls exactly between two days on the same side in every cycle. */
const ROUNDING = 1e-6;

/** How far through its cycle a moon is: 0 when new, and a half when full. */
export function turnOn({ cycle, fullOn }: Moon, day: number): number {
  return modulo((day - fullOn) / cycle + 0.5, 1);
}

/** The share of its face that is lit. */
function litShare(moon: Moon, day: number): number {
  return (1 - Math.cos(2 * Math.PI * turnOn(moon, day))) / 2;
}

/** The first day after `day` that is the nearest to a moment of this phase. */
export function nextQuarter({ cycle, fullOn }: Moon, phase: MoonQuarter, day: number): number {
  const once = fullOn + (MOON_QUARTERS.indexOf(phase) / 4 - 0.5) * cycle - 0.5 - ROUNDING;
  return Math.max(day + 1, Math.ceil(once + (Math.floor((day - once) / cycle) + 1) * cycle));
}

/** A moon so quick that two of them fall on one day is named for the earlier in this list. */
const BY_NOTE: MoonQuarter[] = ['full', 'new', 'firstQuarter', 'lastQuarter'];

export function phaseOn(moon: Moon, day: number): MoonPhase {
  const quarter = BY_NOTE.find((phase) => nextQuarter(moon, phase, day - 1) === day);
  return quarter ?? BETWEEN[Math.floor(turnOn(moon, day) * 4)] ?? 'new';
}

/** The day whose moons are in the sky. A night keeps its evening's until dawn. */
export function moonDay({ clock, rules }: Campaign): number {
  return dayOf(clock - rules.day.dawn * HOUR);
}

/** A third of each cycle, around the full moon. */
const LIT_ENOUGH = 0.75;

function shinesOn(moon: Moon, day: number): boolean {
  return moon.givesLight && litShare(moon, day) >= LIT_ENOUGH;
}

/** Whether tonight is clear and has a moon bright enough to see by. */
export function isMoonlit(campaign: Campaign): boolean {
  const { moons } = campaign.calendar;
  if (moons.length === 0 || campaign.weather.obscures || campaign.weather.isCloudy) return false;
  const day = moonDay(campaign);
  return moons.some((moon) => shinesOn(moon, day));
}

/** "Moon: waxing gibbous". */
export function moonInWords(moon: Moon, day: number): string {
  return `${moon.name}: ${PHASE_NAMES[phaseOn(moon, day)]}`;
}
