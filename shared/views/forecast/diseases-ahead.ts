import { byId, sum } from '../../core';
import type { Campaign, Disease, Row } from '../../model';
import { wouldGainByCatching } from '../../rules/hazards';
import { rangeOdds } from '../../rules/tables';
import { currentPlace, legsAhead } from '../../world';
import { checkedLegs } from './left-out';

/** Roughly how much the tables ahead expose the group to a disease. It serves only to rank them. */
function exposureOnTables(campaign: Campaign, disease: Disease): number {
  const known = new Map<string | null, number>();
  const ofRow = ({ exposure, tableIds }: Row): number =>
    Number(exposure?.to === 'disease' && exposure.id === disease.id) + sum(tableIds.map(ofTable));
  function ofTable(id: string | null): number {
    const table = byId(campaign.library.tables, id);
    if (table && !known.has(id)) {
      const chanceOf = rangeOdds(table.die) ?? (() => 1 / table.rows.length);
      known.set(id, 0);
      known.set(id, sum(table.rows.map((row) => (row.quiet ? 0 : chanceOf(row) * ofRow(row)))));
    }
    return known.get(id) ?? 0;
  }
  return sum(
    checkedLegs(campaign).map(
      ({ miles, checksPerDay, dayTableId, nightTableId }) =>
        miles * checksPerDay * (ofTable(dayTableId) + ofTable(nightTableId ?? dayTableId)),
    ),
  );
}

/** What the group may meet and would be the better for having had: outbreaks on its route, then others, then by its tables. */
export function diseasesToCourt(campaign: Campaign): Disease[] {
  const { outbreaks, library, rules } = campaign;
  if (!rules.hazards.disease) return [];
  const stops = new Set([currentPlace(campaign)?.id, ...legsAhead(campaign).map(({ to }) => to.id)]);
  return library.diseases
    .filter((disease) => wouldGainByCatching(campaign, disease).length > 0)
    .map((disease) => {
      const abroad = outbreaks.filter(({ diseaseId, stage }) => diseaseId === disease.id && stage !== 'over');
      const nearness = Number(abroad.length > 0) + Number(abroad.some(({ placeId }) => stops.has(placeId)));
      return { disease, nearness, exposure: exposureOnTables(campaign, disease) };
    })
    .filter(({ nearness, exposure }) => nearness + exposure > 0)
    .sort((a, b) => b.nearness - a.nearness || b.exposure - a.exposure)
    .map(({ disease }) => disease);
}
