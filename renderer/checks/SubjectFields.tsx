import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { STATISTICS } from '#shared/model';
import { type SubjectChoice, subjectOptions } from '#shared/rules/checks';
import { useCampaign } from '../store';
import { ComboBox, Select } from '../ui';

interface SubjectFieldsProps {
  label: string;
  value: SubjectChoice;
  onChange: (changes: Partial<SubjectChoice>) => void;
  withoutSaves?: boolean;
}

/** What is rolled, and for a toolset the statistic that goes with it. Belongs in a Row. */
export function SubjectFields({ label, value, onChange, withoutSaves }: SubjectFieldsProps): ReactNode {
  const options = useCampaign(subjectOptions).filter(
    (option) => !withoutSaves || !option.value.startsWith('save:'),
  );
  return (
    <>
      <ComboBox
        label={label}
        placeholder="Type to find"
        options={options}
        value={value.what}
        onChange={(what) => onChange({ what })}
      />
      {value.what.startsWith('toolset:') && (
        <Select
          label="With"
          width={120}
          options={STATISTICS.map((id) => ({ value: id, label: titled(id) }))}
          value={value.statistic}
          onChange={(statistic) => onChange({ statistic })}
        />
      )}
    </>
  );
}
