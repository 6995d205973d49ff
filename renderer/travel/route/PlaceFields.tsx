import type { ReactNode } from 'react';
import type { Place } from '#shared/model';
import { Checkbox, NumberField, Row, Text, TextArea, type CommitResult } from '../../ui';

interface PlaceFieldsProps {
  place: Place;
  /** The origin is never arrived at, so nothing is planned for arriving there. */
  isOrigin?: boolean;
  /** What was planned for arriving has been done, and after leaving so has the stay. */
  visit?: 'here' | 'left';
  onChange: (changes: Partial<Place>) => CommitResult;
}

export function PlaceFields({ place, isOrigin, visit, onChange }: PlaceFieldsProps): ReactNode {
  const set = (changes: Partial<Place>): CommitResult => onChange(changes);
  return (
    <>
      <Text size="small" tone="faint">
        A place feeds and shelters the party only while it halts there
        {!isOrigin && ': give it a night to make sure'}.
      </Text>
      <Row gap={4}>
        <Checkbox label="Feeds the party" isSelected={place.feeds} onChange={(feeds) => set({ feeds })} />
        <Checkbox label="Has water" isSelected={place.water} onChange={(water) => set({ water })} />
        <Checkbox
          label="Shelters from weather and encounters"
          isSelected={place.shelters}
          onChange={(shelters) => set({ shelters })}
        />
      </Row>
      {!isOrigin && (
        <Row align="start">
          <NumberField
            label="Nights to stay"
            isDisabled={visit === 'left'}
            description={visit === 'here' ? 'Counted from the arrival.' : undefined}
            value={place.nights}
            onCommit={(nights) => set({ nights })}
          />
          <NumberField
            label="Rations to buy"
            isDisabled={visit !== undefined}
            description={visit === 'here' ? 'Use Resupply for more.' : undefined}
            value={place.rationsToBuy}
            onCommit={(rationsToBuy) => set({ rationsToBuy })}
          />
        </Row>
      )}
      <TextArea label="Notes on the place" value={place.notes} onCommit={(notes) => set({ notes })} />
    </>
  );
}
