import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { STATISTICS, type Subject } from '#shared/model';
import { choiceOf, type SubjectChoice, subjectOptions } from '#shared/rules/checks';
import { useCampaign } from '../store';
import { ComboBox, Select } from '../ui';

interface SubjectFieldsProps {
  label: string;
  value: SubjectChoice;
  onChange: (changes: Partial<SubjectChoice>) => void;
  withoutSaves?: boolean;
  only?: readonly Subject[];
}

/** What is rolled, and for a toolset the statistic that goes with it. Belongs in a Row. */
export function SubjectFields({ label, value, onChange, withoutSaves, only }: SubjectFieldsProps): ReactNode {
  const options = useCampaign(subjectOptions).filter(
    (option) =>
      only?.some((subject) => choiceOf(subject).what === option.value) ??
      !(withoutSaves && option.value.startsWith('save:')),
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
