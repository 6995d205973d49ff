import type { ReactNode } from 'react';
import type { Character } from '#shared/model';
import { everyoneIn } from '#shared/world';
import { GroupList } from '../groups';
import { useCampaign } from '../store';
import { goTo, Meter } from '../ui';
import { ailmentsOf, describeExhaustion, ExhaustionPips, healthTone } from '../widgets';
import styles from './Side.module.css';

const MOST_AILMENT_ICONS = 2;

/** Everyone's health, exhaustion and ailments, in view whatever the screen. */
export function PartyState(): ReactNode {
  const party = useCampaign((campaign) => campaign.party);
  const isEmpty = useCampaign((campaign) => everyoneIn(campaign).length === 0);
  if (isEmpty) return null;
  return (
    <section className={styles.party} aria-label="The party at a glance">
      <GroupList>
        {party.map((character) => (
          <Member key={character.id} character={character} />
        ))}
      </GroupList>
    </section>
  );
}

function Member({ character }: { character: Character }): ReactNode {
  const { id, name, health, maxHealth, exhaustion, death, absent } = character;
  const ailments = useCampaign((campaign) => ailmentsOf(character, campaign));
  const state = [
    ...(death ? [] : [`Health ${health} of ${maxHealth}`, describeExhaustion(exhaustion)]),
    ...ailments.map(({ label }) => label),
    ...(absent ? ['Absent tonight'] : []),
  ];
  const words = [name, ...state].join('. ');
  return (
    <button
      type="button"
      className={styles.member}
      data-dead={death ? true : undefined}
      data-away={absent || undefined}
      aria-label={words}
      title={words}
      onClick={() => goTo('party', { id })}
    >
      <span className={styles.line} aria-hidden>
        <span className={styles.name}>{name}</span>
        {ailments.slice(0, MOST_AILMENT_ICONS).map((look, index) => (
          <look.icon
            key={index}
            size={12}
            data-tone={look.tone ?? 'neutral'}
            style={{ color: look.colour ?? 'var(--tone)' }}
          />
        ))}
        {!death && (
          <span className={styles.health}>
            <b>{health}</b>/{maxHealth}
          </span>
        )}
      </span>
      {!death && (
        <span className={styles.line} aria-hidden>
          <Meter hideLabel label="Health" value={health} max={maxHealth} tone={healthTone(character)} />
          <ExhaustionPips levels={exhaustion} size={12} />
        </span>
      )}
    </button>
  );
}
