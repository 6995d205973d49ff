import type { Creature, Row } from '../../model';
import { noSenses } from '../party';

export function blankRow(min: number, max: number, changes: Partial<Row> = {}): Row {
  return {
    min,
    max,
    text: '',
    quiet: false,
    tableIds: [],
    creatures: [],
    exposure: null,
    trap: null,
    ...changes,
  };
}

export function blankCreature(id: string, name: string, changes: Partial<Creature> = {}): Creature {
  return {
    id,
    name,
    maxHealth: 10,
    defence: 12,
    senses: noSenses(),
    attacks: [{ name: 'Attack', missile: false, bonus: 2, damage: '1d6', poisonId: null }],
    initiative: 0,
    stealth: 0,
    alertness: 10,
    saves: { fortitude: 0, reflex: 0, will: 0 },
    notes: '',
    ...changes,
  };
}
