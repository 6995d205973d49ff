import {
  chromium,
  type BrowserContext,
  type BrowserContextOptions,
  type LaunchOptions,
} from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser';

const FEATURES_OFF = [
  // Chromium builds these for every window, though none is shown. They cost as much as loading Waybook does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last list, so this one repeats Playwright's.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

interface Flags {
  featuresOff?: string[];
  v8?: string[];
  others?: string[];
}

export function launchOptions({ featuresOff = [], v8 = [], others = [] }: Flags = {}): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: [
      '--disable-quic',
      `--disable-features=${[...FEATURES_OFF, ...featuresOff].join()}`,
      // The limits that Waybook states must hold on a modest computer.
      '--disable-gpu',
      `--js-flags=${['--max-old-space-size=1024', ...v8].join(' ')}`,
      ...others,
    ],
  };
}

export const WINDOW: BrowserContextOptions = { viewport: { width: 1440, height: 900 }, colorScheme: 'dark' };

/** Starts a browser that keeps its store on disk, in `profile`. */
export function openBrowser(profile: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, { ...launchOptions(), ...WINDOW });
}
