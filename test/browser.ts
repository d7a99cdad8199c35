import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

function find() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.RUNEHAND_BROWSER || [...onPath, chromium.executablePath()].find(existsSync);
}

function install() {
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  return find();
}

const FEATURES_OFF = [
  // Each new window would load the address bar's pop-ups, which cost more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats what that has for Chromium.
  'AimEnabled',
  'AutoDeElevate',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'BlockOriginHeaderModificationOnRedirect',
  'DestroyProfileOnBrowserClose',
  'DialMediaRouteProvider',
  'GlobalMediaControls',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  'Translate',
];

/** RUNEHAND_BROWSER, then PATH, then Playwright's own; failing those, one is installed. */
export const launchOptions = {
  executablePath: find() ?? install(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    `--disable-features=${FEATURES_OFF}`,
  ],
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Gives a function that kills the whole browser at once, as a phone does. */
export async function killerOf(context) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  // On Linux a wrapper script may lead the browser's process group.
  const group =
    process.platform === 'linux' ? readFileSync(`/proc/${id}/stat`, 'utf8').match(/\) \S \d+ (\d+)/)[1] : id;
  return () => process.kill(-group, 'SIGKILL');
}
