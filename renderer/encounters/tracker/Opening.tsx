import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  alertnessOf,
  byId,
  combatants,
  isAmbushed,
  isCharacter,
  isWaiting,
  modifiersOf,
  totalOf,
  type Being,
  type Fight,
} from '#shared';
import { CheckResult } from '../../checks';
import { dispatch, useCampaign } from '../../store';
import { Button, DieInput, NumberField, Row, signed, Stack, Table, Text, useKeys } from '../../ui';
import { act, BeingName } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { Ambush } from './Ambush';
import { Bar } from './Bar';
import { BeingMenu } from './BeingMenu';
import { Marks, SideIcon } from './Marks';
import styles from './Tracker.module.css';

interface LineProps {
  being: Being;
  fight: Fight;
  die: number | null;
  onDie: (die: number | null) => void;
  onEnter: () => void;
}

function Line({ being, fight, die, onDie, onEnter }: LineProps): ReactNode {
  const campaign = useCampaign();
  const total = byId(fight.order, being.id)?.initiative ?? null;
  const { hiding } = being;
  return (
    <tr>
      <th scope="row">
        <span className={styles.who}>
          <SideIcon being={being} />
          <BeingName name={being.name} className={styles.name} />
          <Marks being={being} isAmbushed={isAmbushed(campaign, being)} />
        </span>
      </th>
      <td data-numeric>{hiding && hiding.natural + hiding.modifier}</td>
      <td data-numeric>{alertnessOf(campaign, being)}</td>
      <td data-fit>
        <Row gap={1} wrap={false}>
          <DieInput
            label={`${being.name}'s initiative die`}
            value={die}
            isDisabled={total !== null}
            onChange={onDie}
            onEnter={onEnter}
          />
          {signed(totalOf(modifiersOf(campaign, being, { kind: 'initiative' })))}
        </Row>
      </td>
      <td data-fit>
        <NumberField
          hideLabel
          label={`${being.name}'s initiative`}
          width={52}
          value={total}
          onCommit={(initiative) => dispatch({ type: 'setInitiative', who: being.id, initiative })}
        />
      </td>
      <td data-fit>
        <BeingMenu being={being} />
      </td>
    </tr>
  );
}

/** Before the first round: who is there, who is ambushed, and initiative. */
export function Opening({ fight, onAdd }: { fight: Fight; onAdd: () => void }): ReactNode {
  const campaign = useCampaign();
  const [dice, setDice] = useState<Record<string, number | null>>({});
  const beings = combatants(campaign);

  function roll(): void {
    const typed = Object.entries(dice).flatMap(([id, die]) => (die === null ? [] : [[id, die] as const]));
    act({ type: 'rollInitiative', dice: Object.fromEntries(typed) });
  }
  useKeys(isWaiting(campaign) ? {} : { [KEYS.next.key]: roll });

  return (
    <Stack gap={2}>
      {fight.title && (
        <Text as="p" tone="soft" className={styles.title} title={fight.title}>
          {fight.title}
        </Text>
      )}
      <Bar onAdd={onAdd}>
        <Button
          variant="primary"
          icon={Dices}
          keyHint={KEYS.next.key}
          isDisabled={beings.length === 0}
          onPress={roll}
        >
          Roll initiative
        </Button>
        <Ambush />
      </Bar>
      <Table label="Before the first round" className={styles.roster}>
        <thead>
          <tr>
            <th>Empty boxes are rolled for you</th>
            <th data-numeric data-fit>
              Stealth
            </th>
            <th data-numeric data-fit>
              Alertness
            </th>
            <th data-fit>Initiative die</th>
            <th colSpan={2} data-fit>
              or total
            </th>
          </tr>
        </thead>
        <tbody>
          {beings.map((being) => (
            <Line
              key={being.id}
              being={being}
              fight={fight}
              die={dice[being.id] ?? null}
              onDie={(die) => setDice({ ...dice, [being.id]: die })}
              onEnter={roll}
            />
          ))}
        </tbody>
      </Table>
      {beings.some((being) => isCharacter(being) && being.hiding) && <CheckResult purposes={['sneak']} />}
    </Stack>
  );
}
