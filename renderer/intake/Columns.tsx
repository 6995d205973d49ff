import type { ReactNode } from 'react';
import { Grid, type Option, Select, Stack, Text } from '../ui';

interface ColumnsProps<Role> {
  columns: readonly { header: string; samples: string[]; role: Role }[];
  options: readonly Option<Role>[];
  onChange: (index: number, role: Role) => void;
}

/** What each column of a file is taken to be, above its first few cells. */
export function Columns<Role extends string>({ columns, options, onChange }: ColumnsProps<Role>): ReactNode {
  return (
    <Grid min={170} align="start">
      {columns.map(({ header, samples, role }, index) => (
        <Stack key={index} gap={0}>
          <Select
            label={header.slice(0, 40) || `Column ${index + 1}`}
            options={options}
            value={role}
            onChange={(chosen) => onChange(index, chosen)}
          />
          {samples.map((sample, row) => (
            <Text key={row} as="div" tone="faint" size="small" truncate>
              {sample || '—'}
            </Text>
          ))}
        </Stack>
      ))}
    </Grid>
  );
}
