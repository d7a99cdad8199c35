import { effect } from '@preact/signals';
import { preference } from './preference.ts';

export const stayAwake = preference('awake', 'yes');

export function keepAwake(inPlay: () => boolean): void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const settle = (): void => {
    const wanted = stayAwake.value === 'yes' && inPlay() && !document.hidden;
    lock = lock
      .then(async (held) => {
        if (!wanted) return void (await held?.release());
        return held && !held.released ? held : navigator.wakeLock?.request('screen');
      })
      .catch(() => undefined);
  };
  effect(settle);
  // Safari grants it only after a tap, and every browser drops it when the page is hidden.
  addEventListener('click', settle);
  document.addEventListener('visibilitychange', settle);
}
