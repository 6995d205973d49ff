import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being, Subject } from '#shared/model';
import { supportFrom } from '#shared/rules/checks';
import { isCharacter, travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Chips, optionsOf } from '../ui';

interface SupportFieldProps {
  subject: Subject;
  rollers: readonly Being[];
  value: readonly string[];
  onChange: (helperIds: string[]) => void;
}

/** Those who could help with a check and are not rolling it. Nothing when there are none. */
export function SupportField({ subject, rollers, value, onChange }: SupportFieldProps): ReactNode {
  const helpers = useCampaign((campaign) =>
    optionsOf(
      travellers(campaign).filter(
        (helper) => !byId(rollers, helper.id) && supportFrom(campaign, helper, subject) > 0,
      ),
    ),
  );
  if (helpers.length === 0 || !rollers.some(isCharacter)) return null;
  return <Chips label="Support from" options={helpers} value={value} onChange={onChange} />;
}
