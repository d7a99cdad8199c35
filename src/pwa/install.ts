import { signal } from '@preact/signals';

/** This is set while the browser is willing to install the app. iOS never says so. */
export const install = signal<(() => void) | undefined>(undefined);

// An iPhone may call its installed app "fullscreen", as any browser does a window that fills the screen.
export const installed =
  (navigator as { standalone?: boolean }).standalone === true || matchMedia('(display-mode: standalone)').matches;

// An iPad calls itself a Mac, but a Mac has no touch screen.
export const onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    (event as Event & { prompt(): void }).prompt();
  };
});

/** The browser has promised not to clear the save when space runs short. */
export const persisted = signal(false);

export async function askToPersist(): Promise<void> {
  // Plain http has no `storage`.
  persisted.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}
