import { Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { dayOf } from '#shared/core';
import { noteTextSchema } from '#shared/model';
import { timeOfNote } from '#shared/rules/time';
import { DELETED_NOTE } from '#shared/views/journal';
import { amendEntry, currentCampaign, dispatch, useCampaign, useKept, type StoredEntry } from '../store';
import {
  Button,
  Checkbox,
  Chips,
  Dialog,
  NumberField,
  optionsOf,
  Row,
  TextArea,
  type CommitResult,
  useFocus,
} from '../ui';
import { stopWriting, useWriting } from './writing';

interface Note {
  text: string;
  /** Left out for today, whenever that is by the time that it is saved. */
  day?: number;
  who: string[];
  secret: boolean;
}

interface NoteDialogProps {
  title: string;
  /** What its draft is kept under. */
  name: string;
  start: Note;
  save: (note: Note) => CommitResult;
  onClose: () => void;
  onDelete?: () => void;
}

function NoteDialog({ title, name, start, save, onClose, onDelete }: NoteDialogProps): ReactNode {
  const { clock, party } = useCampaign(({ clock, party }) => ({ clock, party }));
  const [note, keep] = useKept(name, start, start.text);
  const [problem, setProblem] = useState<string>();

  function change(changes: Partial<Note>): void {
    keep({ ...note, ...changes });
    setProblem(undefined);
  }

  function finish(): void {
    keep(undefined);
    onClose();
  }

  function submit(): void {
    const { data: text, error } = noteTextSchema.safeParse(note.text);
    const refusal = text === undefined ? error?.issues[0] : save({ ...note, text });
    if (refusal) setProblem(refusal.message);
    else finish();
  }

  return (
    <Dialog
      title={title}
      size="large"
      onClose={onClose}
      onSubmit={submit}
      verb="Save the note"
      button={{ keyHint: 'CmdOrCtrl+Enter' }}
      actions={
        <>
          {note.text !== start.text && (
            <Button variant="quiet" onPress={finish}>
              Discard the draft
            </Button>
          )}
          {onDelete && (
            <Button variant="danger" icon={Trash2} onPress={onDelete}>
              Delete the note
            </Button>
          )}
        </>
      }
    >
      <TextArea
        autoFocus
        label="Note"
        description="Markdown: **bold**, *italics*, lists and headings. If you leave, the draft waits here."
        rows={7}
        value={note.text}
        onDraft={(text) => change({ text })}
        error={problem}
      />
      <Row wrap={false} align="start">
        <NumberField
          label="Day"
          width={80}
          min={1}
          max={dayOf(clock)}
          value={note.day ?? dayOf(clock)}
          onCommit={(day) => change({ day })}
        />
        {party.length > 0 && (
          <Chips
            label="About"
            options={optionsOf(party)}
            value={note.who}
            onChange={(who) => change({ who })}
          />
        )}
      </Row>
      <Checkbox
        label="The players may read it"
        isSelected={!note.secret}
        onChange={(isShared) => change({ secret: !isShared })}
      />
    </Dialog>
  );
}

/** Mounted once, and opened by `writeNote`. */
export function NewNote(): ReactNode {
  // Going elsewhere by the palette closes it, as it does a screen's own dialogs.
  const focus = useFocus();
  useEffect(() => stopWriting, [focus]);
  return (
    useWriting() && (
      <NoteDialog
        title="Write a note"
        name="new note"
        start={{ text: '', who: [], secret: true }}
        save={(note) => dispatch({ type: 'note', ...note })}
        onClose={stopWriting}
      />
    )
  );
}

export function EditNote({ note, onClose }: { note: StoredEntry; onClose: () => void }): ReactNode {
  const { seq, at, text, who, secret } = note;

  function save({ day = dayOf(at), ...changes }: Note): void {
    amendEntry(
      seq,
      { ...changes, at: day === dayOf(at) ? at : timeOfNote(currentCampaign(), day) },
      'Edit a note',
    );
  }

  function remove(): void {
    amendEntry(seq, DELETED_NOTE, 'Delete a note');
    onClose();
  }

  return (
    <NoteDialog
      title="Edit the note"
      name={`note ${seq}`}
      start={{ text, day: dayOf(at), who, secret }}
      save={save}
      onClose={onClose}
      onDelete={remove}
    />
  );
}
