import type { ReactNode } from 'react';
import { currentPlace, placeBefore } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { Checkbox, NumberField, Row, Text, TextArea } from '../../ui';
import { controlsOf } from '../../widgets';

/** Place 0 is the origin. It is never arrived at, so nothing is planned for arriving there. */
export function PlaceFields({ index }: { index: number }): ReactNode {
  const place = useCampaign(({ journey }) => placeBefore(journey, index));
  // What was planned for arriving has been done, and after leaving so has the stay.
  const visit = useCampaign(
    ({ journey }) =>
      index <= journey.leg && (currentPlace(journey) === placeBefore(journey, index) ? 'here' : 'left'),
  );
  const { field, toggle } = controlsOf(place, (changes) =>
    dispatch({ type: 'editPlace', place: index, changes }),
  );
  return (
    <>
      <Text size="small" tone="faint">
        A place feeds and shelters the party only while it halts there
        {index > 0 && ': give it a night to make sure'}.
      </Text>
      <Row gap={4}>
        <Checkbox {...toggle('feeds', 'Feeds the party')} />
        <Checkbox {...toggle('water', 'Has water')} />
        <Checkbox {...toggle('shelters', 'Shelters from weather and encounters')} />
      </Row>
      {index > 0 && (
        <Row align="start">
          <NumberField
            {...field('nights', 'Nights to stay')}
            isDisabled={visit === 'left'}
            description={visit === 'here' ? 'Counted from the arrival.' : undefined}
          />
          <NumberField
            {...field('rationsToBuy', 'Rations to buy')}
            isDisabled={visit !== false}
            description={visit === 'here' ? 'Use Resupply for more.' : undefined}
          />
        </Row>
      )}
      <TextArea {...field('notes', 'Notes on the place')} />
    </>
  );
}
