import { useMemo, useState, type ReactNode } from 'react';
import { byId, type Refusal } from '#shared/core';
import { carriedOver, type Imported, type Preview, type ReadTables, recordsOf } from '#shared/io/import';
import { type Brought, ImportDialog, IntakeFields, SourceSections, useIntake } from '../../intake';
import { dispatch, useCampaign } from '../../store';
import { newId } from '../../ui';
import { useFormState } from '../../widgets';
import { SourcePreview } from './SourcePreview';

const EXAMPLE = `| d100  | Fen encounters |
| ----- | -------------- |
| 01–80 | No encounter   |
| 81–95 | 2d4 bandits    |
| 96–00 | A marsh troll  |`;

/** The GM's work on a source, with the text and the reading that it began from. */
interface Worked {
  text: string;
  asRead: ReadTables;
  preview: Preview;
}

interface ImportTablesProps {
  brought: Brought;
  onClose: () => void;
  onImported: (imported: Imported, isAnyNew: boolean) => void;
}

export function ImportTables({ brought, onClose, onImported }: ImportTablesProps): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const options = useMemo(() => ({ known: library.tables.map(({ name }) => name) }), [library.tables]);
  const intake = useIntake('tables', options, brought);
  // Only a paste is there when the dialog opens again, and the work on a file may run to megabytes.
  const [onPaste, keepOnPaste] = useFormState<Record<string, Worked>>('work on a paste', {});
  const [worked, setWorked] = useState(onPaste);
  const previews = useMemo(
    () =>
      intake.readings.map(({ key, text, read: { read } }): Preview => {
        const own = worked[key];
        if (own?.text !== text) return { read, leftOut: [], replacing: [] };
        return own.asRead === read ? own.preview : carriedOver(own, read);
      }),
    [intake.readings, worked],
  );
  const count = previews.reduce((sum, { read, leftOut }) => sum + read.tables.length - leftOut.length, 0);

  function work(key: string, done: Worked): void {
    setWorked({ ...worked, [key]: done });
    if (done.text === intake.pasted) keepOnPaste({ [key]: done });
  }

  function keep(): Refusal | undefined {
    const imported = recordsOf(previews, library, newId);
    const refused = dispatch({ type: 'shelve', tables: imported.tables });
    if (!refused)
      onImported(
        imported,
        imported.tables.some(({ id }) => !byId(library.tables, id)),
      );
    return refused;
  }

  return (
    <ImportDialog noun="table" count={count} intake={intake} onKeep={keep} onClose={onClose}>
      <IntakeFields intake={intake} label="Paste a table" example={EXAMPLE}>
        Markdown, Excel, CSV, plain text, Foundry VTT JSON or a Roll20 export.
      </IntakeFields>
      <SourceSections intake={intake}>
        {(reading) => {
          const { key, text, options: used } = reading;
          const { read: asRead, account } = reading.read;
          const preview = previews[intake.readings.indexOf(reading)];
          return (
            preview && (
              <SourcePreview
                preview={preview}
                account={account}
                onChange={(next) => work(key, { text, asRead, preview: next })}
                onRoles={(grid, roles) => intake.correct(key, { roles: { ...used.roles, [grid]: roles } })}
              />
            )
          );
        }}
      </SourceSections>
    </ImportDialog>
  );
}
