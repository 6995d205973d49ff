import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Leg } from '#shared/model';
import { countriesOf, fixedLegs, nightsHere, type Section } from '#shared/rules/routes';
import { currentPlace, formatDistance } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { Eyebrow, NumberField, Row, Stack, Text, TextField } from '../../ui';
import { controlsOf, PlaceFields, StopAdvice, WayFields } from '../../widgets';
import { PlaceNameField } from './PlaceNameField';
import styles from './Route.module.css';

/** This trip's plans for the place at the end of a leg. */
function Plans({ leg, index }: { leg: Leg; index: number }): ReactNode {
  const { isAhead, nights } = useCampaign((campaign) => {
    const isAhead = index >= campaign.journey.behind.length;
    const isHere = index === campaign.journey.behind.length - 1 && currentPlace(campaign);
    return { isAhead, nights: isAhead ? leg.nights : isHere ? nightsHere(campaign) : null };
  });
  if (nights === null) return null;
  const { field } = controlsOf({ ...leg, nights }, (changes) =>
    dispatch({ type: 'planStop', legId: leg.id, changes }),
  );
  return (
    <>
      <Row align="start">
        <NumberField {...field('nights', 'Nights to stay')} />
        {isAhead && <NumberField {...field('rationsToBuy', 'Rations to buy')} />}
      </Row>
      <StopAdvice index={index} />
    </>
  );
}

export function LegEditor({ section }: { section: Section }): ReactNode {
  const [leg, index] = [section.last, section.index + section.legs.length - 1];
  const units = useCampaign(({ rules }) => rules.units);
  const isCrossing = useCampaign(({ world }) => leg.wayId === null && Boolean(world.map?.hexes));
  const way = useCampaign(({ world }) => byId(world.ways, leg.wayId));
  const isPlace = useCampaign(({ world }) => !leg.isCutShort && byId(world.places, leg.to.id) !== undefined);
  const isFixed = useCampaign(({ journey }) => index < fixedLegs(journey));
  if (!way && !isCrossing)
    return (
      <Text as="p" tone="faint" className={styles.editor}>
        This way is no longer in the world.
      </Text>
    );
  return (
    <Stack gap={3} className={styles.editor}>
      {way ? (
        <>
          <Row align="start">
            <TextField
              label="Leg name"
              value={way.name}
              onCommit={(name) => dispatch({ type: 'editWay', id: way.id, changes: { name } })}
            />
            {isPlace && (
              <PlaceNameField
                label="Leads to"
                place={leg.to}
                instead={isFixed ? undefined : (placeId) => ({ type: 'leadLegTo', legId: leg.id, placeId })}
              />
            )}
          </Row>
          <WayFields way={way} />
        </>
      ) : (
        <Text as="p" tone="soft">
          Across country:{' '}
          {countriesOf(section)
            .map(({ name, miles }) => `${name}, ${formatDistance(miles, units)}`)
            .join(' › ')}
        </Text>
      )}
      {isPlace && (
        <>
          <div className={styles.divider}>
            <Eyebrow>At {leg.to.name}</Eyebrow>
          </div>
          <Text size="small" tone="faint">
            A place feeds and shelters the party only while it halts there: give it a night to make sure.
          </Text>
          <PlaceFields place={leg.to}>
            <Plans leg={leg} index={index} />
          </PlaceFields>
        </>
      )}
    </Stack>
  );
}
