import type { ReactNode } from 'react';
import type { Character } from '#shared/model';
import { isInDanger } from '#shared/rules/party';
import { Badge, Card, goTo, LinkButton } from '../ui';
import { AilmentBadges } from './AilmentBadges';
import { ExhaustionPips } from './ExhaustionPips';
import { HealthBar } from './HealthBar';
import styles from './Vitals.module.css';

interface CharacterCardProps {
  character: Character;
  /** What pressing the name does; it opens their sheet unless told. */
  onOpen?: () => void;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A character at a glance: health, exhaustion by cause and ailments. Suits `<Grid min={200}>`. */
export function CharacterCard({
  character,
  onOpen = () => goTo('party', { id: character.id }),
  actions,
  children,
}: CharacterCardProps): ReactNode {
  const { name, role, death, exhaustion, absent } = character;
  return (
    <Card
      aria-label={name}
      tone={isInDanger(character) ? 'bad' : undefined}
      title={
        <LinkButton className={styles.name} data-dead={death ? true : undefined} onPress={() => onOpen()}>
          {name}
        </LinkButton>
      }
      actions={
        <>
          {absent ? (
            <Badge>Absent tonight</Badge>
          ) : (
            role !== 'player' && <Badge>{role === 'guest' ? 'Guest' : 'Hireling'}</Badge>
          )}
          {actions}
        </>
      }
    >
      {!death && (
        <div className={styles.vitals}>
          <HealthBar being={character} />
          <ExhaustionPips levels={exhaustion} size={16} />
        </div>
      )}
      <AilmentBadges being={character} />
      {children}
    </Card>
  );
}
