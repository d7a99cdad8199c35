import type { VNode } from 'preact';
import { installed } from '../../../pwa/install.ts';
import { persisted } from '../../../pwa/storage.ts';
import { playing } from '../../core/worker.ts';

export function StorageNote(): VNode | null {
  if (!playing.value) return null;
  return persisted.value ? (
    <p class="hint">
      This browser has promised to keep your save. Clearing its data, or losing the phone, still loses it.
    </p>
  ) : (
    <p class="warning">
      {installed
        ? 'This phone may clear your save when space runs short. Keep a backup.'
        : 'This browser may clear your save when space runs short, or after a week unused. Install the app, and keep a backup.'}
    </p>
  );
}
