import type { ReactNode } from 'react';
import { type Place, PLACE_KINDS } from '#shared/model';
import { hasMarket } from '#shared/rules/supplies';
import { changesOfKind } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import { Checkbox, NumberField, Row, Select, TextArea } from '../ui';
import { InsideFields } from './InsideFields';
import { act } from './act';
import { controlsOf } from './controls';
import { PLACE_LOOKS } from './looks';

const USUAL_HIDDEN_DC = 15;
const KINDS = PLACE_KINDS.map((value) => ({ value, ...PLACE_LOOKS[value] }));

/** Edits all that the world says of a place but its name. `children` come before its notes. */
export function PlaceFields({ place, children }: { place: Place; children?: ReactNode }): ReactNode {
  const usualPrice = useCampaign(({ rules }) => rules.prices.inn);
  const hasMap = useCampaign(({ world }) => world.map !== null);
  const { field, choice, toggle } = controlsOf(place, (changes) =>
    dispatch({ type: 'editPlace', id: place.id, changes }),
  );
  return (
    <>
      <Row align="end" gap={3}>
        <Select
          {...choice('kind', 'Kind of place')}
          options={KINDS}
          width={150}
          onChange={(kind) => act({ type: 'editPlace', id: place.id, changes: changesOfKind(place, kind) })}
        />
        <Checkbox {...toggle('passThrough', 'Pass without stopping the clock')} />
      </Row>
      <Row style={{ columnGap: 'var(--space-4)' }}>
        <Checkbox {...toggle('feeds', 'Feeds the party')} />
        <Checkbox {...toggle('water', 'Has water')} />
        <Checkbox
          label="Has a market"
          isSelected={hasMarket(place)}
          onChange={(isOpen) => act({ type: 'editMarket', placeId: place.id, changes: { isOpen } })}
        />
        <Checkbox {...toggle('shelters', 'Shelters from weather and encounters')} />
      </Row>
      {place.feeds && (
        <NumberField
          {...field('price', 'Inn, per person per night')}
          decimal
          allowsEmpty
          placeholder={String(usualPrice)}
          width={150}
        />
      )}
      {(hasMap || place.hiddenDc !== null) && (
        <Row align="end" gap={3}>
          <Checkbox
            label="Hidden until a search finds it"
            isSelected={place.hiddenDc !== null}
            onChange={(isHidden) =>
              act({
                type: 'editPlace',
                id: place.id,
                changes: { hiddenDc: isHidden ? USUAL_HIDDEN_DC : null },
              })
            }
          />
          {place.hiddenDc !== null && <NumberField {...field('hiddenDc', 'DC to find it')} width={110} />}
        </Row>
      )}
      <InsideFields place={place} />
      {children}
      <TextArea {...field('notes', 'Notes on the place')} />
    </>
  );
}
