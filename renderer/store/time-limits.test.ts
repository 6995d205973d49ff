import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withTimeLimits } from './time-limits';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const after = (seconds) => () =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000, { fine: true }));
const NEVER = () => new Promise(() => undefined);
const FAILED = { failure: expect.stringContaining('not answering') };

async function within(seconds, call) {
  let answer = 'waiting';
  void call.then((value) => (answer = value));
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  return answer;
}

const hostThat = (listCampaigns, touchFolder) =>
  withTimeLimits({
    kind: 'electron',
    listCampaigns,
    touchFolder,
    chooseFolder: async () => ({ chosen: true }),
  });

test('slow work is waited for while the folder answers, but not for ever', async () => {
  expect(await within(41, hostThat(after(40), after(1)).listCampaigns({}))).toEqual({ fine: true });
  expect(await within(61, hostThat(NEVER, after(1)).listCampaigns({}))).toEqual(FAILED);
});

test('after five silent seconds every call fails at once, until the host is heard again', async () => {
  const list = vi.fn(after(0)).mockImplementationOnce(after(30));
  const host = hostThat(list, NEVER);
  expect(await within(5, host.listCampaigns({}))).toEqual(FAILED);
  expect(await within(0, host.listCampaigns({}))).toEqual(FAILED);
  await vi.advanceTimersByTimeAsync(25_000);
  expect(await within(1, host.listCampaigns({}))).toEqual({ fine: true });
});

test('another folder is tried although the old one never answered', async () => {
  const host = hostThat(vi.fn(after(0)).mockImplementationOnce(NEVER), NEVER);
  await within(5, host.listCampaigns({}));
  await host.chooseFolder({});
  expect(await within(1, host.listCampaigns({}))).toEqual({ fine: true });
});

test('a host with a very large file may be silent for longer', async () => {
  const list = vi.fn(after(20)).mockResolvedValueOnce({ largestFile: 200 * 2 ** 20 });
  const host = hostThat(list, NEVER);
  await host.listCampaigns({});
  expect(await within(21, host.listCampaigns({}))).toEqual({ fine: true });
});
