import { byId } from '../../core';
import type { Campaign, Disease } from '../../model';
import { wouldGainByCatching } from '../../rules/hazards';
import { legsAhead } from '../../world';
import { tablesAhead } from './left-out';

/** What the group may meet and would be the better for having had: that of a town on its route first, then of its tables, then of any other outbreak. */
export function diseasesToCourt(campaign: Campaign): Disease[] {
  const { outbreaks, library, rules } = campaign;
  if (!rules.hazards.disease) return [];
  const stops = new Set(legsAhead(campaign).map(({ to }) => to.id));
  const abroad = outbreaks.filter(({ stage }) => stage !== 'over');
  const ids = new Set([
    ...abroad.filter(({ placeId }) => stops.has(placeId)).map(({ diseaseId }) => diseaseId),
    ...tablesAhead(campaign).flatMap(({ rows }) =>
      rows.flatMap(({ exposure }) => (exposure?.to === 'disease' ? exposure.id : [])),
    ),
    ...abroad.map(({ diseaseId }) => diseaseId),
  ]);
  return [...ids]
    .flatMap((id) => byId(library.diseases, id) ?? [])
    .filter((disease) => wouldGainByCatching(campaign, disease).length > 0);
}
