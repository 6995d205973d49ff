import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import { type BeingOptions, type BeingsRead, IMPORT_LIMITS } from '#shared/io/import';
import { Disclosure } from '../ui';
import { Columns } from './Columns';
import { SourceSections } from './IntakeFields';
import { Problems } from './Problems';
import { SourceAccount } from './SourceAccount';
import type { Reading } from './job';
import type { Intake } from './useIntake';

interface BeingSectionsProps<Being> {
  intake: Intake<BeingOptions> & { readings: Reading<BeingOptions, BeingsRead<Being>>[] };
  /** Draws the creatures or characters of one source. */
  children: (beings: Being[]) => ReactNode;
}

/** For each source of creatures or characters: its problems, its columns' roles, what was read, and the result. */
export function BeingSections<Being>({ intake, children }: BeingSectionsProps<Being>): ReactNode {
  return (
    <SourceSections<Reading<BeingOptions, BeingsRead<Being>>> intake={intake}>
      {({ key, options, read: { beings, problems, account, columns, roles } }) => (
        <>
          <Problems problems={problems} />
          {columns.length > 0 && (
            <Disclosure title="Correct the columns" summary={counted(columns.length, 'column')}>
              <Columns
                columns={columns.slice(0, IMPORT_LIMITS.columns)}
                options={roles}
                onChange={(index, role) =>
                  intake.correct(key, { roles: { ...options.roles, [columns[index]?.header ?? '']: role } })
                }
              />
            </Disclosure>
          )}
          <SourceAccount account={account} />
          {beings.length > 0 && children(beings)}
        </>
      )}
    </SourceSections>
  );
}
