import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being, Fight } from '#shared/model';
import { skillName } from '#shared/rules/checks';
import { isWaiting } from '#shared/rules/engine';
import { combatants, isAmbushed } from '#shared/rules/fights';
import { isCharacter } from '#shared/rules/party';
import { alertnessOf } from '#shared/rules/perception';
import { CheckResult } from '../../checks';
import { dispatch, useCampaign } from '../../store';
import { Button, DiceEntry, Kbd, NumberField, Stack, Table, Text, useKeys } from '../../ui';
import { BeingName } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { Ambush } from './Ambush';
import { Bar } from './Bar';
import { BeingMenu } from './BeingMenu';
import { Marks, SideIcon } from './Marks';
import styles from './Tracker.module.css';
import { useInitiativeDice, type InitiativeDice } from './useInitiativeDice';

interface LineProps {
  being: Being;
  fight: Fight;
  dice: InitiativeDice;
}

function Line({ being, fight, dice }: LineProps): ReactNode {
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
      <td data-fit>{dice.box(being, total !== null)}</td>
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
export function Opening({ fight }: { fight: Fight }): ReactNode {
  const campaign = useCampaign();
  const dice = useInitiativeDice();
  const beings = combatants(campaign);
  useKeys(isWaiting(campaign) ? {} : { [KEYS.next.key]: dice.roll });

  return (
    <Stack gap={2}>
      {fight.title && (
        <Text as="p" tone="soft" className={styles.title} title={fight.title}>
          {fight.title}
        </Text>
      )}
      <Bar>
        <Button
          variant="primary"
          icon={Dices}
          keyHint={KEYS.next.key}
          isDisabled={beings.length === 0}
          onPress={dice.roll}
        >
          Roll initiative
        </Button>
        <Ambush />
      </Bar>
      <Table label="Before the first round" className={styles.roster}>
        <thead>
          <tr>
            <th>
              <Kbd>{KEYS.dice.key}</Kbd> for real dice; empty boxes are rolled for you
            </th>
            <th data-numeric data-fit>
              {skillName(campaign, 'stealth')}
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
          <DiceEntry onRoll={dice.roll}>
            {beings.map((being) => (
              <Line key={being.id} being={being} fight={fight} dice={dice} />
            ))}
          </DiceEntry>
        </tbody>
      </Table>
      {beings.some((being) => isCharacter(being) && being.hiding) && <CheckResult purposes={['sneak']} />}
    </Stack>
  );
}
