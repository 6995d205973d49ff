import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Place } from '#shared/model';
import { placeQuietShare } from '#shared/rules/places';
import { hasOwnLight } from '#shared/rules/surroundings';
import { dispatch, useCampaign } from '../store';
import { Checkbox, NumberField, optionsOf, Row, Select, useByName } from '../ui';
import { controlsOf } from './controls';

/** What a group finds when it goes inside a place. */
export function InsideFields({ place }: { place: Place }): ReactNode {
  const tables = useByName(useCampaign(({ library }) => library.tables));
  const tableId = place.tableId ?? null;
  const table = byId(tables, tableId);
  const quietShare = table && placeQuietShare(place, table);
  const { field, choice, toggle } = controlsOf(
    { tableId, quietShare: quietShare ?? 0, isLit: hasOwnLight(place) },
    (changes) => dispatch({ type: 'editPlace', id: place.id, changes }),
  );
  return (
    <Row align="end" gap={3}>
      <Select
        {...choice('tableId', 'Encounter table inside')}
        options={[{ value: null, label: 'None' }, ...optionsOf(tables)]}
        width={200}
      />
      {quietShare !== undefined && (
        <NumberField {...field('quietShare', 'No encounter on')} unit="%" width={120} />
      )}
      <Checkbox {...toggle('isLit', 'Lit inside')} />
    </Row>
  );
}
