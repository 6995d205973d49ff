import type { ReactNode } from 'react';
import { someNames } from '#shared/core';
import { type Campaign, STRENGTHS } from '#shared/model';
import { unarmed, UNLISTED_WEAPON } from '#shared/rules/fights';
import { isFighter } from '#shared/rules/party';
import { STRENGTH_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import { Notice, Select } from '../ui';
import { act } from './act';

export const WEAPONS_ONLY = 'A fight settled by the dice knows weapons only: no spells, talk or tactics.';

export function describeUnarmed(campaign: Campaign): string | null {
  const people = unarmed(campaign);
  if (people.length === 0) return null;
  const isAll = people.length > 1 && people.length === campaign.party.filter(isFighter).length;
  const who = isAll ? 'Everyone fights' : `${someNames(people, 3)} ${people.length > 1 ? 'fight' : 'fights'}`;
  return `${who} with a stand-in weapon of ${UNLISTED_WEAPON.damage}.`;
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
      {warning && <Notice tone="warn">{warning} Enter their own attacks on the Party screen.</Notice>}
    </>
  );
}
