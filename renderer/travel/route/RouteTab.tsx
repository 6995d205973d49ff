import { Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { fixedLegs, placeBehind, sectionsOf } from '#shared/rules/routes';
import { useCampaign } from '../../store';
import { Button, Disclosure, request, Row, Segmented, Spacer, Text, useFocus } from '../../ui';
import { act, PlaceFields, UNIT_OPTIONS } from '../../widgets';
import { GoToButton } from '../journey/GoToButton';
import { WithPlan } from '../plan/Plan';
import { LegRow } from './LegRow';
import { PlaceNameField } from './PlaceNameField';
import styles from './Route.module.css';

export function RouteTab(): ReactNode {
  const { origin, legs } = useCampaign(({ origin, legs }) => ({ origin, legs }));
  const behind = useCampaign(placeBehind);
  const hasSetOut = useCampaign(({ journey }) => fixedLegs(journey) > 0);
  const units = useCampaign(({ rules }) => rules.units);
  const openId = useFocus().id;
  return (
    <WithPlan>
      <Row align="end">
        {origin.isCutShort ? (
          <Text tone="soft">Starts {origin.wayId ? `on ${origin.name}` : `in ${origin.to.name}`}</Text>
        ) : (
          <PlaceNameField
            label="Starts at"
            place={origin.to}
            instead={hasSetOut ? undefined : (placeId) => ({ type: 'startAt', placeId })}
          />
        )}
        <Spacer />
        <Segmented
          label="Units"
          hideLabel
          options={UNIT_OPTIONS}
          value={units}
          onChange={(units) => act({ type: 'setRules', changes: { units } })}
        />
      </Row>
      {!origin.isCutShort && (
        <Disclosure title={`At ${origin.to.name}`} summary="food, water, market and notes">
          <PlaceFields place={origin.to} />
        </Disclosure>
      )}
      {legs.length > 0 && (
        <ol className={styles.legs} aria-label="Legs">
          {sectionsOf(legs).map((section) => (
            <LegRow key={section.last.id} section={section} isOpen={section.last.id === openId} />
          ))}
        </ol>
      )}
      <Row>
        <Button
          variant={legs.length === 0 ? 'primary' : 'plain'}
          icon={Plus}
          onPress={() => request('addLeg')}
        >
          Add a leg
        </Button>
        <GoToButton />
        {behind && (
          <Button icon={Undo2} onPress={() => act({ type: 'turnBack' })}>
            Turn back
          </Button>
        )}
        {legs.length === 0 && (
          <Text tone="faint">Each leg comes with the climate and encounter tables of its country.</Text>
        )}
      </Row>
    </WithPlan>
  );
}
