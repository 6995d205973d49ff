import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Leg } from '#shared/model';
import { dispatch, useCampaign } from '../../store';
import { Eyebrow, NumberField, Row, Stack, Text, TextField } from '../../ui';
import { controlsOf, PlaceFields, WayFields } from '../../widgets';
import styles from './Route.module.css';

export function LegEditor({ leg, index }: { leg: Leg; index: number }): ReactNode {
  const way = useCampaign(({ world }) => byId(world.ways, leg.wayId));
  const isAhead = useCampaign(({ journey }) => index >= journey.behind.length);
  if (!way) return null;
  const plans = controlsOf(leg, (changes) => dispatch({ type: 'planStop', legId: leg.id, changes }));
  return (
    <Stack gap={3} className={styles.editor}>
      <Row align="start">
        <TextField
          label="Leg name"
          value={way.name}
          onCommit={(name) => dispatch({ type: 'editWay', id: way.id, changes: { name } })}
        />
        <TextField
          label="Leads to"
          value={leg.to.name}
          onCommit={(name) => dispatch({ type: 'editPlace', id: leg.to.id, changes: { name } })}
        />
      </Row>
      <WayFields way={way} />
      <div className={styles.divider}>
        <Eyebrow>At {leg.to.name}</Eyebrow>
      </div>
      <Text size="small" tone="faint">
        A place feeds and shelters the party only while it halts there: give it a night to make sure.
      </Text>
      <PlaceFields place={leg.to}>
        {isAhead && (
          <Row align="start">
            <NumberField {...plans.field('nights', 'Nights to stay')} />
            <NumberField {...plans.field('rationsToBuy', 'Rations to buy')} />
          </Row>
        )}
      </PlaceFields>
    </Stack>
  );
}
