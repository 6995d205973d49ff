import type { ReactNode } from 'react';
import { create } from 'zustand';
import { TONE_ICONS } from '../display/Notice';
import type { Tone } from '../theme/colours';
import { Button, DismissButton } from './Button';
import styles from './Overlay.module.css';

interface Toast {
  message: string;
  tone: Tone;
  /** A toast replaces the last one on its topic, which is its message unless told. */
  topic: string;
  action?: { label: string; onAction: () => void };
}

const MOST_SHOWN = 3;
const useToasts = create<Toast[]>(() => []);

function dismiss(gone: Toast): void {
  useToasts.setState((all) => all.filter((each) => each !== gone), true);
}

/** Says something in passing: `toast('Exported.')`, `toast(message, { tone: 'bad' })`. */
export function toast(message: string, options: Partial<Omit<Toast, 'message'>> = {}): void {
  const { tone = 'neutral', topic = message, action } = options;
  const added: Toast = { message, tone, topic, action };
  useToasts.setState(
    (all) => [...all.filter((each) => each.topic !== topic), added].slice(-MOST_SHOWN),
    true,
  );
  const readingTime = 4000 + message.length * 50;
  setTimeout(() => dismiss(added), readingTime);
}

/** Where toasts appear. Mounted once. */
export function Toasts(): ReactNode {
  const toasts = useToasts();
  return (
    // The data attribute keeps toasts audible and clickable above an open dialog.
    <section className={styles.toasts} aria-label="Messages" aria-live="polite" data-react-aria-top-layer>
      {toasts.map((each) => (
        <ToastView key={each.topic} shown={each} />
      ))}
    </section>
  );
}

function ToastView({ shown }: { shown: Toast }): ReactNode {
  const Icon = TONE_ICONS[shown.tone];
  function takeAction(): void {
    dismiss(shown);
    shown.action?.onAction();
  }
  return (
    <div className={styles.toast} data-tone={shown.tone}>
      <Icon size={16} aria-hidden />
      <span>{shown.message}</span>
      {shown.action && (
        <Button size="small" onPress={takeAction}>
          {shown.action.label}
        </Button>
      )}
      <DismissButton label="Hide message" onPress={() => dismiss(shown)} />
    </div>
  );
}
