import { FileText, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, DropZone, Eyebrow, IconButton, Notice, Row, Stack, Text, TextArea } from '../ui';
import { EncodingChoice } from './EncodingChoice';
import styles from './Intake.module.css';
import type { Reading } from './job';
import type { Intake } from './useIntake';

interface IntakeFieldsProps {
  intake: Intake;
  label: string;
  example: string;
  /** The formats that are read. */
  children: ReactNode;
}

/** Where text is pasted and files are dropped. It makes room for a file's preview, but never moves under typing. */
export function IntakeFields({ intake, label, example, children }: IntakeFieldsProps): ReactNode {
  const isRoomy = intake.files.length === 0;
  return (
    <>
      <div className={styles.intake} data-roomy={isRoomy || undefined}>
        <TextArea
          autoFocus
          label={label}
          rows={isRoomy ? 7 : 2}
          placeholder={isRoomy ? example : undefined}
          value={intake.pasted}
          onDraft={intake.setPasted}
        />
        <DropZone label="Drop files here" onFiles={intake.add}>
          {isRoomy && children}
        </DropZone>
      </div>
      {intake.failure && (
        <Notice
          tone="bad"
          actions={
            <Button size="small" onPress={intake.failure.retry}>
              Try again
            </Button>
          }
        >
          Waybook could not start or finish reading. If it runs in a browser, check that it is still running.
        </Notice>
      )}
    </>
  );
}

interface SourceSectionsProps<Item> {
  intake: Intake & { readings: Item[] };
  /** Draws what was read from one source. */
  children: (reading: Item) => ReactNode;
}

/** The preview of each source. A file has its name, a way to leave it out and, if need be, its encoding. */
export function SourceSections<Item extends Reading<unknown, unknown>>({
  intake,
  children,
}: SourceSectionsProps<Item>): ReactNode {
  const readings: Item[] = intake.readings;
  const previewsOf = (fileKey: string | undefined): ReactNode[] =>
    readings
      .filter((reading) => reading.fileKey === fileKey)
      .map((reading, _, all) => (
        <Fragment key={reading.key}>
          {all.length > 1 && <Eyebrow>Sheet: {reading.sheet}</Eyebrow>}
          {children(reading)}
        </Fragment>
      ));
  const pasted = previewsOf(undefined);
  return (
    <>
      {pasted.length > 0 && (
        <Stack gap={2} role="group" aria-label="Pasted text">
          {pasted}
        </Stack>
      )}
      {intake.files.map(({ key, file, encoding }) => {
        const unopened = intake.unopened[key];
        return (
          <Stack key={key} gap={2} role="group" aria-label={file.name}>
            <Row gap={1} wrap={false}>
              <FileText size={15} aria-hidden />
              <Text strong truncate>
                {file.name}
              </Text>
              <IconButton
                size="small"
                icon={X}
                label={`Leave out ${file.name}`}
                onPress={() => intake.remove(key)}
              />
            </Row>
            {unopened && 'failure' in unopened ? (
              <Notice tone="bad">{unopened.failure}</Notice>
            ) : (
              (unopened ?? encoding) && (
                <EncodingChoice
                  file={file}
                  encoding={encoding}
                  onChange={(next) => intake.setEncoding(key, next)}
                />
              )
            )}
            {previewsOf(key)}
          </Stack>
        );
      })}
    </>
  );
}
