import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, listed } from '#shared/core';
import type { PromptOf } from '#shared/model';
import { damageAfterSave } from '#shared/rules/checks';
import { findBeing, healthState } from '#shared/rules/party';
import { useCampaign, useKept } from '../store';
import { Button, NumberField, Row, Stack, Text } from '../ui';
import { act } from '../widgets';
import styles from './Prompts.module.css';
import { Question } from './Question';

export function TrapDamagePrompt({ prompt }: { prompt: PromptOf<'trapDamage'> }): ReactNode {
  const trap = useCampaign(({ world }) => byId(world.traps, prompt.trapId));
  const poison = useCampaign(({ library }) => byId(library.poisons, trap?.poisonId ?? null));
  const victims = useCampaign((campaign) =>
    prompt.victimIds.flatMap((id) => findBeing(campaign, id) ?? []),
  ).filter((being) => healthState(being) !== 'dead');
  /** Null for someone who escapes the trap altogether. */
  const [changed, setChanged] = useKept<Record<string, number | null>>(
    'trap damage',
    {},
    JSON.stringify(prompt),
  );
  const damageTo = (id: string): number | null => (changed[id] === undefined ? prompt.damage : changed[id]);
  const change = (id: string, damage: number | null): void => setChanged({ ...changed, [id]: damage });

  const fates = [trap?.effect !== 'alarm' && trap?.effect, poison && `exposed to ${poison.name}`].flatMap(
    (fate) => fate || [],
  );

  function approve(): void {
    const approved = victims.flatMap(({ id }) => {
      const damage = damageTo(id);
      return damage === null ? [] : [{ who: id, damage }];
    });
    act({ type: 'answerTrapDamage', promptId: prompt.id, approved });
  }

  return (
    <Question
      icon={Zap}
      title={`${trap?.name ?? 'The trap'} rolls ${prompt.damage} damage`}
      detail={fates.length > 0 && `Anyone who does not escape is ${listed(fates)}.`}
      onSubmit={approve}
      actions={
        <Button type="submit" variant="primary" data-first>
          Approve damage
        </Button>
      }
    >
      <Stack gap={1}>
        {victims.map(({ id, name, health }) => (
          <Row key={id} role="group" aria-label={name}>
            <Text strong truncate className={styles.victim}>
              {name}
            </Text>
            <NumberField
              label={`Damage to ${name}`}
              hideLabel
              width={84}
              min={0}
              allowsEmpty
              placeholder="escapes"
              value={damageTo(id)}
              onDraft={(damage) => change(id, damage)}
            />
            <Button size="small" onPress={() => change(id, prompt.damage)}>
              Full
            </Button>
            <Button size="small" onPress={() => change(id, damageAfterSave('half', prompt.damage))}>
              Halve
            </Button>
            <Button size="small" onPress={() => change(id, null)}>
              None
            </Button>
            <Text tone="soft" size="small">
              Health {health} → {Math.max(0, health - (damageTo(id) ?? 0))}
            </Text>
          </Row>
        ))}
      </Stack>
    </Question>
  );
}
