import { effect, signal } from '@preact/signals';
import { installed, onIos } from './install.ts';
import { preference } from './preference.ts';

export const stayAwake = preference('awake', 'yes');

function obstacle(): string | undefined {
  const [, major, minor] = /(?:OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent) ?? [];
  // There the request may even seem to succeed.
  if (onIos && installed && Number(major) * 100 + Number(minor) < 1804)
    return 'Before iOS 18.4, an installed app cannot keep the screen awake.';
  if (!navigator.wakeLock) return 'This browser cannot keep the screen awake here.';
}

/** The screen will sleep for this reason, whatever the setting. */
export const cannotStayAwake = signal(obstacle());

export function keepAwake(inPlay: () => boolean): void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const update = (event?: Event): void => {
    const wanted = stayAwake.value === 'yes' && inPlay() && !document.hidden;
    lock = lock
      .then(async (held) => {
        if (!wanted) return void (await held?.release());
        if (held && !held.released) return held;
        const granted = await navigator.wakeLock?.request('screen');
        cannotStayAwake.value = obstacle();
        return granted;
      })
      .catch(() => {
        if (event?.type === 'click') cannotStayAwake.value ??= 'This phone has refused to keep the screen awake.';
        return undefined;
      });
  };
  effect(() => update());
  // Safari grants it only after a tap, and every browser drops it when the page is hidden.
  addEventListener('click', update);
  document.addEventListener('visibilitychange', update);
}
