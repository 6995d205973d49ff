import { Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeBehind } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import { Button, Disclosure, Row, Segmented, Spacer, Text, TextField, useFocus } from '../../ui';
import { act, PlaceFields, UNIT_OPTIONS } from '../../widgets';
import { WithPlan } from '../plan/Plan';
import { addLeg } from './addLeg';
import { LegRow } from './LegRow';
import styles from './Route.module.css';

export function RouteTab(): ReactNode {
  const { origin, legs } = useCampaign(({ origin, legs }) => ({ origin: origin.to, legs }));
  const behind = useCampaign(placeBehind);
  const units = useCampaign(({ rules }) => rules.units);
  const openId = useFocus().id;
  return (
    <WithPlan>
      <Row align="end">
        <TextField
          label="Starts at"
          value={origin.name}
          onCommit={(name) => dispatch({ type: 'editPlace', id: origin.id, changes: { name } })}
        />
        <Spacer />
        <Segmented
          label="Units"
          hideLabel
          options={UNIT_OPTIONS}
          value={units}
          onChange={(units) => act({ type: 'setRules', changes: { units } })}
        />
      </Row>
      <Disclosure title={`At ${origin.name}`} summary="food, water, shelter and notes">
        <PlaceFields place={origin} />
      </Disclosure>
      {legs.length > 0 && (
        <ol className={styles.legs} aria-label="Legs">
          {legs.map((leg, index) => (
            <LegRow key={leg.id} leg={leg} index={index} isOpen={leg.id === openId} />
          ))}
        </ol>
      )}
      <Row>
        <Button variant={legs.length === 0 ? 'primary' : 'plain'} icon={Plus} adds onPress={() => addLeg()}>
          Add a leg
        </Button>
        {behind && (
          <Button icon={Undo2} onPress={() => act({ type: 'turnBack' })}>
            Turn back
          </Button>
        )}
        {legs.length === 0 && (
          <Text tone="faint">Each leg comes with a climate and encounter tables to suit its terrain.</Text>
        )}
      </Row>
    </WithPlan>
  );
}
