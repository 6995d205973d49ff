/** A busy window holds the work back no longer than this. */
const LONGEST_WAIT_MS = 20;

/** Runs some work once the next frame is painted and what was waiting on it is done. Gives what cancels it. */
export function afterPaint(work: () => void): () => void {
  let idle = 0;
  const frame = requestAnimationFrame(() => (idle = requestIdleCallback(work, { timeout: LONGEST_WAIT_MS })));
  return () => {
    cancelAnimationFrame(frame);
    cancelIdleCallback(idle);
  };
}
