import { ChevronRight, Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerView } from '#shared/views/player';
import { BeingName, ExhaustionPips, healthTone } from '../widgets';
import styles from './People.module.css';
import { useFit } from './useFit';

type Member = PlayerView['party'][number];
type Person = NonNullable<PlayerView['turns']>['order'][number];

const MOST_IN_ONE_COLUMN = 8;
const MOST_SHOWN = 24;

function State({ member }: { member: Member }): ReactNode {
  const { ailments, exhaustion, health, maxHealth, isDead } = member;
  return (
    <>
      <span className={styles.ailments}>
        {ailments.join(' · ')}
        {exhaustion.length > 0 && !isDead && <ExhaustionPips levels={exhaustion} />}
      </span>
      {!isDead && (
        <span className={styles.health} data-tone={healthTone(member)}>
          <Heart role="img" aria-label="Health" /> {health}
          <small>/{maxHealth}</small>
        </span>
      )}
    </>
  );
}

function Carried({ party, gear }: { party: Member[]; gear: string[] }): ReactNode {
  const holders = [{ name: 'Gear', things: gear }, ...party].filter(({ things }) => things.length > 0);
  return (
    <p className={styles.carried}>
      {holders.map(({ name, things }, index) => (
        <span key={index}>
          <b>{name}:</b> {things.join(', ')}.{' '}
        </span>
      ))}
    </p>
  );
}

/** The turn order in a fight, and otherwise the party. */
export function People({
  party,
  turns,
  supplies,
}: Pick<PlayerView, 'party' | 'turns' | 'supplies'>): ReactNode {
  const list = useFit<HTMLElement>();
  const people: Person[] =
    turns?.order ??
    party.map(({ name, isDead }, member) => ({ name, member, isDown: isDead, isActing: false }));
  // A long order turns over by the page, so that whoever is acting is always in sight.
  const acting = Math.max(
    0,
    people.findIndex(({ isActing }) => isActing),
  );
  const first = acting - (acting % MOST_SHOWN);
  const shown = people.slice(first, first + MOST_SHOWN);
  return (
    <section ref={list} className={styles.section} aria-label={turns ? 'Turn order' : 'The party'}>
      <h2>
        {turns ? `Round ${turns.round}` : 'The party'}
        {shown.length < people.length && ` · ${first + 1} to ${first + shown.length} of ${people.length}`}
      </h2>
      <ol className={styles.people} data-crowded={people.length > MOST_IN_ONE_COLUMN || undefined}>
        {shown.map(({ name, member, isDown, isActing }, index) => (
          <li
            key={index}
            aria-current={isActing || undefined}
            data-foe={member === null || undefined}
            data-out={isDown || undefined}
          >
            <b>
              {isActing && <ChevronRight aria-hidden />}
              <BeingName name={name} />
            </b>{' '}
            {member !== null && party[member] ? (
              <State member={party[member]} />
            ) : (
              isDown && <span className={styles.ailments}>Down</span>
            )}
          </li>
        ))}
      </ol>
      {!turns && <Carried party={party} gear={supplies.gear} />}
    </section>
  );
}
