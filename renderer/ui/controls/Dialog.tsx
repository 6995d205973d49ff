import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import * as Aria from 'react-aria-components';
import { Button, DismissButton, type ButtonProps } from './Button';
import { Form } from './Form';
import { endForm } from './form-end';
import styles from './Overlay.module.css';

interface ModalProps {
  onClose: () => void;
  size?: 'small' | 'medium' | 'large';
  children: ReactNode;
}

/** An empty box over the page, open while it is mounted. Most callers want `Dialog`, which has a heading. */
export function Modal({
  label,
  onClose,
  size = 'medium',
  holdsTyping,
  children,
}: ModalProps & { label?: string; holdsTyping?: boolean }): ReactNode {
  return (
    <Aria.ModalOverlay
      className={styles.scrim}
      isOpen
      onOpenChange={() => onClose()}
      isDismissable={size !== 'large' && !holdsTyping}
    >
      <Aria.Modal className={clsx(styles.modal, styles[size])}>
        <Aria.Dialog className={styles.dialog} aria-label={label}>
          {children}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

/** Closes its dialog, and drops what was typed there. */
export function CancelButton({ children = 'Cancel', ...button }: ButtonProps): ReactNode {
  return (
    <Button {...button} slot="close" onPress={endForm}>
      {children}
    </Button>
  );
}

/** The first field may hold what was typed before, which new typing should replace and not run into. */
function selectFirstField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
}

interface DialogProps extends ModalProps {
  title: string;
  /** The caption of a `CancelButton`, which comes first in the foot. */
  cancel?: string;
  actions?: ReactNode;
  /** The caption of the main button, which comes last. It submits the dialog or, with no `onSubmit`, closes it. */
  verb?: ReactNode;
  button?: ButtonProps;
  /** As for a `Form`. */
  onSubmit?: () => void;
}

/** A titled dialog that Escape closes. So does a click outside, unless it is large or has been typed in. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, cancel, actions, verb, button, onSubmit, children, ...modal } = props;
  const [holdsTyping, setHoldsTyping] = useState(false);
  useEffect(selectFirstField, []);
  return (
    <Modal {...modal} holdsTyping={holdsTyping}>
      <Form className={styles.dialog} onSubmit={onSubmit} onInput={() => setHoldsTyping(true)}>
        <div className={styles.dialogHead}>
          <Aria.Heading slot="title">{title}</Aria.Heading>
          <DismissButton label="Close" onPress={() => modal.onClose()} />
        </div>
        <div className={styles.dialogBody}>{children}</div>
        {(actions || verb) && (
          <div className={styles.dialogFoot}>
            {cancel && <CancelButton>{cancel}</CancelButton>}
            {actions}
            {verb && (
              <Button
                variant="primary"
                {...(onSubmit ? { type: 'submit' } : { onPress: modal.onClose })}
                {...button}
              >
                {verb}
              </Button>
            )}
          </div>
        )}
      </Form>
    </Modal>
  );
}

interface PopoverProps {
  /** A Button, IconButton or LinkButton. */
  trigger: ReactNode;
  label: string;
  placement?: Aria.PopoverProps['placement'];
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A small panel that opens beside its trigger. Children may be a function of `close`. */
export function Popover({ trigger, label, placement = 'bottom start', children }: PopoverProps): ReactNode {
  return (
    <Aria.DialogTrigger>
      {trigger}
      <Aria.Popover className={styles.popover} placement={placement} offset={6}>
        <Aria.Dialog className={styles.popoverBody} aria-label={label}>
          {({ close }) => (typeof children === 'function' ? children(close) : children)}
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}
