import type { ReactNode } from 'react';
import { fewNames, listed } from '#shared/core';
import { type Campaign, STRENGTHS } from '#shared/model';
import { unarmed, UNLISTED_WEAPON } from '#shared/rules/fights';
import { STRENGTH_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import { Notice, Select } from '../ui';
import { act } from './act';

export const WEAPONS_ONLY = 'A fight settled by the dice knows weapons only: no spells, talk or tactics.';

export function describeUnarmed(campaign: Campaign): string | null {
  const people = unarmed(campaign);
  if (people.length === 0) return null;
  const [have, deal] = people.length > 1 ? ['have', 'deal'] : ['has', 'deals'];
  return `${listed(fewNames(people))} ${have} no weapon listed, and so ${deal} ${UNLISTED_WEAPON.damage}.`;
}

/** What a settled fight leaves out, with the setting that makes up for it. */
export function FightsNote(): ReactNode {
  const current = useCampaign(({ protocols }) => protocols.strength);
  const warning = useCampaign(describeUnarmed);
  return (
    <>
      <Select
        label="In a fight the party is"
        description={WEAPONS_ONLY}
        options={STRENGTHS.map((value) => ({ value, label: STRENGTH_NAMES[value] }))}
        value={current}
        onChange={(strength) => act({ type: 'setProtocols', changes: { strength } })}
      />
      {warning && <Notice tone="warn">{warning} Add attacks on the Party screen.</Notice>}
    </>
  );
}
