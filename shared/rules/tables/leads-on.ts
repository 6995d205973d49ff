import { byId } from '../../core';
import type { Row, Table } from '../../model';

const DIRECTIONS = new Set(
  'a again an and at below chart encounter encounters five for four from go instead list on once p page random reroll roll see sub subtable table tables the then three thrice times to twice two use'.split(
    ' ',
  ),
);

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Whether a row does anything of its own besides being read out. */
export function bringsSomething({ creatures, exposure, trap, gives, takes, gear }: Row): boolean {
  return creatures.length > 0 || Boolean(exposure ?? trap ?? gives ?? takes ?? gear?.length);
}

/**
 * A row such as "Roll on Forest" is as quiet as what it leads to. One with anything of its own to tell or bring
 * is an encounter whatever its other tables give.
 */
export function onlyLeadsOn(row: Row, tables: readonly Table[]): boolean {
  if (row.tableIds.length === 0 || bringsSomething(row)) return false;
  const names = row.tableIds.flatMap((id) => wordsOf(byId(tables, id)?.name ?? ''));
  return wordsOf(row.text).every((word) => DIRECTIONS.has(word) || names.includes(word));
}
