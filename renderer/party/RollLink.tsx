import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Character, Subject } from '#shared/model';
import { modifiersOf, sheetBonus } from '#shared/rules/checks';
import { rulesetOf, subjectName } from '#shared/rules/rulesets';
import { useCampaign, viewGroup } from '../store';
import { goTo, LinkButton } from '../ui';
import styles from './Party.module.css';

interface Props {
  character: Character;
  subject: Extract<Subject, { id: string }>;
  /** Leaves the total off, where a field beside it shows the same. */
  hideTotal?: boolean;
}

/** A skill or save with its total. Pressing it sets the roll up on the Checks screen. */
export function RollLink({ character, subject, hideTotal }: Props): ReactNode {
  const { name, modifiers, bar, total } = useCampaign((campaign) => ({
    name: subjectName(campaign, subject),
    modifiers: modifiersOf(campaign, character, subject),
    bar: rulesetOf(campaign).bar(character, campaign.rules, subject),
    total: sheetBonus(campaign, character, subject),
  }));
  const working = bar ?? modifiers.map(({ name, value }) => `${signed(value)} ${name}`).join(', ');
  return (
    <span className={styles.roll} title={working} data-barred={bar ? true : undefined}>
      <LinkButton
        aria-label={`Roll ${name}${subject.kind === 'save' ? ' save' : ''}`}
        onPress={() => {
          viewGroup(character.groupId);
          goTo('checks', { id: character.id, what: `${subject.kind}:${subject.id}` });
        }}
      >
        {name}
      </LinkButton>
      {!hideTotal && (
        <output aria-live="off" aria-label={`${name} modifier`}>
          {total}
        </output>
      )}
    </span>
  );
}
