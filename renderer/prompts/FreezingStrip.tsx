import { Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { HOUR, ROUND } from '#shared/core';
import type { Character } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { currentEndurance } from '#shared/rules/rulesets';
import { freezingNow } from '#shared/views/patients';
import { useCampaign } from '../store';
import { Button, Row, Spacer, Text } from '../ui';
import { act } from '../widgets';
import styles from './Prompts.module.css';

function Swimmer({ character }: { character: Character }): ReactNode {
  const { id, name, cold } = character;
  const isIn = cold.wetness === 'immersed';
  return (
    <Row role="group" aria-label={name}>
      <Text>
        <b>{name}</b>{' '}
        <Text tone="soft" size="small">
          {isIn ? 'in the water' : 'in wet clothes'} · Endurance {currentEndurance(character)}
        </Text>
      </Text>
      <Button
        size="small"
        onPress={() => act({ type: 'setWetness', who: [id], wetness: isIn ? 'wet' : 'dry' })}
      >
        {isIn ? 'Out of the water' : 'Dry clothes'}
      </Button>
    </Row>
  );
}

/** Stays while anyone saves by the minute, since nothing else on any screen is as urgent. */
export function FreezingStrip(): ReactNode {
  const freezing = useCampaign(freezingNow);
  const isDisabled = useCampaign(isWaiting);
  if (!freezing) return null;
  const { who, nextSaveIn } = freezing;
  const wait = (seconds: number): boolean =>
    act({ type: 'advance', hours: seconds / HOUR, activity: 'wait' });
  return (
    <section className={styles.freezing} aria-label="Freezing">
      <Row>
        <h2>
          <Snowflake size={14} aria-hidden />
          Freezing
        </h2>
        <Text tone="soft" size="small">
          Next save in {nextSaveIn} s
        </Text>
        <Spacer />
        {who.length > 1 && (
          <Button
            size="small"
            variant="quiet"
            onPress={() => act({ type: 'setWetness', who: who.map(({ id }) => id), wetness: 'dry' })}
          >
            Everyone is dry
          </Button>
        )}
        <Button size="small" isDisabled={isDisabled} onPress={() => wait(ROUND)}>
          A round
        </Button>
        <Button
          size="small"
          variant={isDisabled ? 'plain' : 'primary'}
          isDisabled={isDisabled}
          onPress={() => wait(nextSaveIn)}
        >
          Next minute
        </Button>
      </Row>
      <div className={styles.swimmers}>
        {who.map((character) => (
          <Swimmer key={character.id} character={character} />
        ))}
      </div>
    </section>
  );
}
