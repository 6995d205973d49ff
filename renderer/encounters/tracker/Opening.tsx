import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being, Fight } from '#shared/model';
import { skillName } from '#shared/rules/checks';
import { isWaiting } from '#shared/rules/engine';
import { combatants, isAmbushed } from '#shared/rules/fights';
import { isCharacter } from '#shared/rules/party';
import { alertnessOf } from '#shared/rules/perception';
import { CheckResult, Sleepers } from '../../checks';
import { useCampaign } from '../../store';
import { Button, DiceEntry, Kbd, Stack, Table, Text, toast, useKeys } from '../../ui';
import { BeingName } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { Ambush } from './Ambush';
import { Bar } from './Bar';
import { BeingMenu } from './BeingMenu';
import { InitiativeDie, InitiativeField, useInitiativeRoll } from './Initiative';
import { Marks, SideIcon } from './Marks';
import styles from './Tracker.module.css';

function Line({ being, fight }: { being: Being; fight: Fight }): ReactNode {
  const isCaught = useCampaign((campaign) => isAmbushed(campaign, being));
  const alertness = useCampaign((campaign) => alertnessOf(campaign, being));
  const total = byId(fight.order, being.id)?.initiative ?? null;
  const { hiding } = being;
  return (
    <tr>
      <th scope="row">
        <span className={styles.who}>
          <SideIcon being={being} />
          <BeingName name={being.name} className={styles.name} />
          <Marks being={being} isAmbushed={isCaught} />
        </span>
      </th>
      <td data-numeric>{hiding && hiding.natural + hiding.modifier}</td>
      <td data-numeric>{alertness}</td>
      <td data-fit>
        <InitiativeDie being={being} isDisabled={total !== null} />
      </td>
      <td data-fit>
        <InitiativeField being={being} value={total} width={52} />
      </td>
      <td data-fit>
        <BeingMenu being={being} />
      </td>
    </tr>
  );
}

/** Before the first round: who is there, who is ambushed, and initiative. */
export function Opening({ fight }: { fight: Fight }): ReactNode {
  const roll = useInitiativeRoll();
  const beings = useCampaign(combatants);
  const stealth = useCampaign((campaign) => skillName(campaign, 'stealth'));
  const hint = (
    <>
      <Kbd>{KEYS.dice.key}</Kbd> for real dice; empty boxes are rolled for you
    </>
  );
  useKeys(useCampaign(isWaiting) ? {} : { [KEYS.next.key]: roll });
  // Or the key would open Go to… on another screen.
  useKeys({ [KEYS.condition.key]: () => toast('Roll initiative first, and then aim at someone.') });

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
          onPress={roll}
        >
          Roll initiative
        </Button>
        <Ambush />
      </Bar>
      <Sleepers />
      <Table
        label="Before the first round"
        className={styles.roster}
        columns={[
          { name: hint },
          { name: stealth, numeric: true, fit: true },
          { name: 'Alertness', numeric: true, fit: true },
          { name: 'Initiative die', fit: true },
          { name: 'or total', fit: true, span: 2 },
        ]}
      >
        <DiceEntry onRoll={roll}>
          {beings.map((being) => (
            <Line key={being.id} being={being} fight={fight} />
          ))}
        </DiceEntry>
      </Table>
      {beings.some((being) => isCharacter(being) && being.hiding) && <CheckResult purposes={['sneak']} />}
    </Stack>
  );
}
