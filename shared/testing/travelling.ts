import type { AnimalKind, Table, Transport } from '../model';
import { blankAnimal } from '../rules/supplies';
import { blankRow } from '../rules/tables';
import { type Game, newGame, walker } from '.';
import type { LegSetting } from './route';

export const DAY_ON = { type: 'travelDay' } as const;

export const COACH: Transport = { name: 'Coach', pace: 40, fare: 30, feeds: true, shelters: true };

/** Ann and Bo with 100 rations, about to set out on these legs. */
export function pairOn(...legs: LegSetting[]): Game {
  return newGame({ party: [walker('Ann'), walker('Bo')], legs, rations: 100 });
}

export function giveAnimals({ campaign }: Game, ...kinds: AnimalKind[]): void {
  campaign.supplies.animals = kinds.map((kind, index) => blankAnimal(`animal${index}`, kind));
}

/** A table on which nothing ever happens. The id is the name. */
export function calmTable(name: string): Table {
  return { id: name, name, die: '1d100', rows: [blankRow(1, 100, { quiet: true })] };
}

/** Ann, who rolls her own dice and walks three miles an hour, with a long leg after this one. */
export function annOn(leg: LegSetting, rations = 20): Game {
  const party = [walker('Ann', { rollsOwnDice: true })];
  return newGame({ party, rations, legs: [{ miles: 500, pace: 24, ...leg }, { miles: 500 }] });
}
