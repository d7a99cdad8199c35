import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear the save when space runs short. */
export const persisted = signal(false);

export async function askToPersist(): Promise<void> {
  // Plain http has no `storage`.
  persisted.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}
