import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { chatPieces } from '#shared/views/journal';
import { Button, Row, Stack, toast } from '../ui';
import styles from './Journal.module.css';

/** A text as messages short enough for a chat program, each with a button that copies it. */
export function ChatPieces({ markdown }: { markdown: string }): ReactNode {
  const pieces = chatPieces(markdown);
  const [copied, setCopied] = useState<string[]>([]);

  function copy(piece: string): void {
    navigator.clipboard.writeText(piece).then(
      () => setCopied((earlier) => [...earlier, piece]),
      () => toast('The clipboard refused it. Select the text and copy it by hand.', { tone: 'bad' }),
    );
  }

  return (
    <Stack gap={2}>
      {pieces.map((piece, index) => (
        <Row key={index} wrap={false} align="start">
          <p className={styles.piece}>{piece}</p>
          <Button icon={copied.includes(piece) ? Check : Copy} onPress={() => copy(piece)}>
            {copied.includes(piece) ? 'Copied' : 'Copy'} {index + 1} of {pieces.length}
          </Button>
        </Row>
      ))}
    </Stack>
  );
}
