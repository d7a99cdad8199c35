import { signal } from '@preact/signals';

/** This is set when a new version has been fetched whole. It takes over only when the player calls this. */
export const update = signal<(() => void) | undefined>(undefined);

export const offlineReady = signal(false);

export async function keepUpToDate(): Promise<void> {
  // Plain http has no service worker, and the app runs there all the same.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  const container = navigator.serviceWorker;

  // Workbox's `isUpdate` is wrong for an update during the first visit. A tab left on the old version loses its files.
  let controlled = container.controller !== null;
  container.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });
  container.ready.then(() => {
    offlineReady.value = true;
  });

  const registration = await workbox.register();
  if (!registration) return;
  const offer = (): void => {
    update.value = registration.waiting && registration.active ? () => workbox.messageSkipWaiting() : undefined;
  };
  // Workbox stops listening after one update.
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}
