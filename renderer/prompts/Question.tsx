import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form, Row, Stack, Text } from '../ui';
import styles from './Prompts.module.css';

interface QuestionProps {
  icon: LucideIcon;
  title: string;
  detail?: ReactNode;
  actions?: ReactNode;
  /** As for a `Form`. */
  onSubmit?: () => void;
  /** Holds the focus itself, so that an Enter meant for the last question does not answer this one. */
  isGrave?: boolean;
  children?: ReactNode;
}

/** One question and its answers. */
export function Question({
  icon: Icon,
  title,
  detail,
  actions,
  onSubmit,
  isGrave,
  children,
}: QuestionProps): ReactNode {
  return (
    <Form
      className={styles.question}
      aria-label={title}
      tabIndex={-1}
      data-first={isGrave}
      onSubmit={onSubmit}
    >
      <Stack gap={0} className={styles.words}>
        <h3>
          <Icon size={16} aria-hidden />
          {title}
        </h3>
        {detail && (
          <Text tone="soft" size="small">
            {detail}
          </Text>
        )}
      </Stack>
      {children && <div className={styles.body}>{children}</div>}
      {actions && <Row className={styles.answers}>{actions}</Row>}
    </Form>
  );
}
