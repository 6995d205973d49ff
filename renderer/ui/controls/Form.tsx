import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { commitTyping, isHeldBack } from '../fields/typing';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit?: () => unknown;
}

function submitOnChord(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, ctrlKey, metaKey, currentTarget: form, target } = event;
  // React also passes on the keys of a dialog that this form has opened.
  if (
    key !== 'Enter' ||
    !(ctrlKey || metaKey) ||
    !(target instanceof Element) ||
    target.closest('form') !== form
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  commitTyping();
  if (!form.querySelector('[type=submit]:disabled')) form.requestSubmit();
}

/**
 * Submitted by Enter in a field, a `<Button type="submit">`, or Ctrl/Cmd+Enter anywhere in it,
 * unless one of its fields shows a refusal.
 */
export function Form({ onSubmit, ...form }: FormProps): ReactNode {
  return (
    <form
      {...form}
      noValidate
      onKeyDownCapture={submitOnChord}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!isHeldBack(event.currentTarget)) onSubmit?.();
      }}
    />
  );
}
