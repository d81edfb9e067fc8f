import { type Browser, chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browsers.ts';

/** Each new profile would load two pages for the address bar, which costs more than many a test. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'];

/** Chromium heeds only the last `--disable-features`, so ours repeats what Playwright turns off in its own. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export function launchChromium(...flags: string[]): Promise<Browser> {
  const args = [...CHROMIUM_FLAGS, ...flags, `--disable-features=${[...ADDRESS_BAR, ...OFF_IN_PLAYWRIGHT].join()}`];
  return chromium.launch({ executablePath: findChromium(), args });
}
