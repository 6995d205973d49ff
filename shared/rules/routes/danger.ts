import { byId, sum } from '../../core';
import { asDice } from '../../core/dice';
import { type Campaign, type Leg, type Row, type Table, type Temper, USUAL_TEMPER } from '../../model';
import { quietShareOf } from '../encounters';
import { travellers } from '../party';
import { rangeOdds } from '../tables';

// These are rough weights, as so many quiet days. They only suggest a route to try.
// Whether it is any safer is for the forecast to say.
const ANY_DAY = 1;
const HARSH_DAY = 10;
const EXPOSURE = 20;
const TRAP = 10;
const EVEN_FIGHT = 100;
const HOPELESS_FIGHT = 500;
const WILL_TO_FIGHT: Record<Temper, number> = { peaceful: 0, wary: 0.4, hostile: 1 };
const DEEPEST_TABLE = 10;

/** Gives a guess at the harm that a day on any leg holds for this group. It is never nothing. */
export function dailyDangerOf(campaign: Campaign): (leg: Leg) => number {
  const { tables, creatures } = campaign.library;
  const partyHealth = Math.max(1, sum(travellers(campaign).map(({ maxHealth }) => maxHealth)));
  const known = new Map<Table, number>();

  function ofFight(row: Row): number {
    const healths = row.creatures.map(({ creatureId, count }) => {
      const [creature, dice] = [byId(creatures, creatureId), asDice(count)];
      if (!creature || !dice) return 0;
      const will = WILL_TO_FIGHT[row.temper ?? creature.temper ?? USUAL_TEMPER];
      return (will * creature.maxHealth * (dice.min + dice.max)) / 2;
    });
    // Twice the foes strike twice as often, for twice as long.
    return Math.min(HOPELESS_FIGHT, EVEN_FIGHT * (sum(healths) / partyHealth) ** 2);
  }

  function ofRow(row: Row, depth: number): number {
    const further = row.tableIds.map((id) => ofTable(byId(tables, id), depth + 1));
    return ofFight(row) + (row.exposure ? EXPOSURE : 0) + (row.trap ? TRAP : 0) + sum(further);
  }

  function ofTable(table: Table | undefined, depth = 0): number {
    if (!table || depth > DEEPEST_TABLE) return 0;
    if (!known.has(table)) {
      const chanceOf = rangeOdds(table.die) ?? (() => 1 / table.rows.length);
      known.set(table, sum(table.rows.map((row) => (row.quiet ? 0 : chanceOf(row) * ofRow(row, depth)))));
    }
    return known.get(table) ?? 0;
  }

  return (leg) => {
    const { transport, dayTableId, nightTableId, checksPerDay, dry, temperature } = leg;
    const byCheck = [dayTableId, nightTableId ?? dayTableId].map((id) => {
      const table = byId(tables, id);
      return table ? (1 - quietShareOf(leg, table) / 100) * ofTable(table) : 0;
    });
    const hardships = [dry && !transport?.feeds, temperature !== 'mild' && !transport?.shelters];
    return (
      ANY_DAY +
      HARSH_DAY * hardships.filter(Boolean).length +
      (transport ? 0 : (checksPerDay * sum(byCheck)) / 2)
    );
  };
}
