import type { Host } from '#shared/host';
import { createBrowserHost } from './host-browser';
import { withTimeLimits } from './time-limits';

declare global {
  interface Window {
    /** Put there by Electron's preload, in the GM's window only. */
    waybookHost?: Host;
  }
}

export const host: Host = withTimeLimits(window.waybookHost ?? createBrowserHost());
