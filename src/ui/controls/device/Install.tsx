import type { VNode } from 'preact';
import { install, installed, onIos, persisted } from '../../../pwa/install.ts';
import { offlineReady } from '../../../pwa/update.ts';
import { cannotStayAwake, stayAwake } from '../../../pwa/wake-lock.ts';
import { playing } from '../../core/worker.ts';
import { Button } from '../layout/Buttons.tsx';

export function Install(): VNode {
  return (
    <>
      {install.value && <Button label="Install Runehand" onClick={install.value} />}
      {onIos && !installed && isSecureContext && (
        <p class="warning">
          Install it first: tap Share, then Add to Home Screen. The installed app cannot see what you enter in Safari.
        </p>
      )}
      <p class="hint" aria-live="polite">
        {offlineReady.value && 'Ready offline'}
      </p>
      {playing.value && stayAwake.value === 'yes' && cannotStayAwake.value && (
        <p class="warning">{cannotStayAwake.value} Set a longer screen timeout (Auto-Lock) in the phone’s settings.</p>
      )}
    </>
  );
}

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
