import type { ReactNode } from 'react';
import { legBefore } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { Checkbox, NumberField, Row, Text, TextArea } from '../../ui';
import { controlsOf } from '../../widgets';

/** Place 0 is the origin. It is never arrived at, so nothing is planned for arriving there. */
export function PlaceFields({ index }: { index: number }): ReactNode {
  const { to: place, ...leg } = useCampaign((campaign) => legBefore(campaign, index));
  const isAhead = useCampaign(({ journey }) => index > journey.behind.length);
  const { field, toggle } = controlsOf(place, (changes) =>
    dispatch({ type: 'editPlace', id: place.id, changes }),
  );
  const plans = controlsOf(leg, (changes) => dispatch({ type: 'planStop', legId: leg.id, changes }));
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
      {isAhead && (
        <Row align="start">
          <NumberField {...plans.field('nights', 'Nights to stay')} />
          <NumberField {...plans.field('rationsToBuy', 'Rations to buy')} />
        </Row>
      )}
      <TextArea {...field('notes', 'Notes on the place')} />
    </>
  );
}
