import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type CommitResult, IconButton, Markdown, Row, TextArea } from '../ui';

interface Props {
  label: string;
  value: string;
  onCommit: (value: string) => CommitResult;
}

/** A Markdown note: shown formatted, and as its source while it is empty or being edited. */
export function NoteField({ label, value, onCommit }: Props): ReactNode {
  const [isEditing, setEditing] = useState(false);

  function commit(text: string): CommitResult {
    const refusal = onCommit(text);
    if (!refusal) setEditing(false);
    return refusal;
  }

  if (isEditing || value === '') {
    return (
      <TextArea
        hideLabel
        rows={1}
        label={label}
        autoFocus={isEditing}
        placeholder="Your notes, in Markdown. The players never see them."
        value={value}
        onCommit={commit}
      />
    );
  }
  return (
    <Row wrap={false} align="start" justify="between">
      <Markdown>{value}</Markdown>
      <IconButton icon={Pencil} label={`Edit: ${label}`} onPress={() => setEditing(true)} />
    </Row>
  );
}
