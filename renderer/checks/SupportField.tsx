import type { ReactNode } from 'react';
import type { Being, Subject } from '#shared/model';
import { supportFrom } from '#shared/rules/checks';
import { isCharacter, travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Chips } from '../ui';

interface SupportFieldProps {
  subject: Subject;
  rollers: readonly Being[];
  value: readonly string[];
  onChange: (helperIds: string[]) => void;
}

/** Those who could help with a check and are not rolling it. Nothing when there are none. */
export function SupportField({ subject, rollers, value, onChange }: SupportFieldProps): ReactNode {
  const campaign = useCampaign();
  const helpers = travellers(campaign).filter(
    (helper) => !rollers.includes(helper) && supportFrom(campaign, helper, subject) > 0,
  );
  if (helpers.length === 0 || !rollers.some(isCharacter)) return null;
  return (
    <Chips
      label="Support from"
      options={helpers.map(({ id, name }) => ({ value: id, label: name }))}
      value={value}
      onChange={onChange}
    />
  );
}
