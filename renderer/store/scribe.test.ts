import { afterEach, expect, test, vi } from 'vitest';
import { dispatch } from './commit';
import { closingWouldLosePlay, saveStateOf } from './save-state';
import { scribeIn } from './scribe';
import { DAY, launch, launchPlaying, onScreen, titles } from './test-support';

afterEach(() => vi.useRealTimers());

/** Gives the app a worker that starts well, and meets its first write with `mishap`. */
async function hire(app, mishap) {
  const own = app.vault.scribe;
  const worker = new EventTarget();
  const reply = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
  worker.terminate = vi.fn();
  worker.postMessage = vi.fn(({ write }) =>
    write ? mishap({ worker, reply, carryOut: () => own(write) }) : reply('ready'),
  );
  app.vault.scribe = scribeIn(worker, own);
  await new Promise((resolve) => setTimeout(resolve));
  return worker;
}

const passTime = () => vi.advanceTimersByTime(5000);

test.each([
  ['reports a fault', ({ reply }) => reply('failed')],
  ['breaks down', ({ worker }) => worker.dispatchEvent(new Event('error'))],
  ['goes silent', passTime],
  ['writes, and goes silent', ({ carryOut }) => carryOut().then(passTime)],
])('when the worker %s, the window stores each step itself, once', async (_, mishap) => {
  const app = await launchPlaying(10);
  const worker = await hire(app, mishap);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  dispatch(app, DAY);
  dispatch(app, DAY);
  await app.commits.drained();
  vi.useRealTimers();

  expect(worker.terminate).toHaveBeenCalledOnce();
  expect(worker.postMessage).toHaveBeenCalledTimes(2);
  expect(saveStateOf(app.state.getState())).toBe('saved');
  expect(titles(app)).toBe('');
  expect(await onScreen(await launch(app.indexedDB))).toEqual(await onScreen(app));
});

test('closing is questioned until the step is in the store', async () => {
  const app = await launchPlaying();
  dispatch(app, DAY);
  expect(closingWouldLosePlay(app.state.getState())).toBe(true);
  await app.commits.drained();
  expect(closingWouldLosePlay(app.state.getState())).toBe(false);
});
