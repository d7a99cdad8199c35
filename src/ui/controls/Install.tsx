import type { VNode } from 'preact';
import { install, installed, onIos } from '../../pwa/install.ts';
import { offlineReady } from '../../pwa/update.ts';

export function Install(): VNode {
  return (
    <>
      {install.value && (
        <button type="button" onClick={install.value}>
          Install Runehand
        </button>
      )}
      {onIos && !installed && isSecureContext && (
        <p class="warning">
          Install it first: tap Share, then Add to Home Screen. The installed app cannot see what you enter in Safari.
        </p>
      )}
      <p class="hint" aria-live="polite">
        {offlineReady.value && 'Ready offline'}
      </p>
    </>
  );
}
