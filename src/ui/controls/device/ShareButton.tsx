import type { VNode } from 'preact';
import { lazy } from '../../core/lazy.tsx';
import { openPanel, route } from '../../core/route.ts';
import type { Shared } from '../../share/telling.ts';

const SharePanel = lazy(() => import('../../share/SharePanel.tsx'), 'SharePanel');

export function ShareButton({ main, ...shared }: Shared & { main?: boolean }): VNode {
  return (
    <>
      <button type="button" class={main ? 'main' : 'quiet'} onClick={() => openPanel('share')}>
        Share
      </button>
      {route.value.panel === 'share' && <SharePanel {...shared} />}
    </>
  );
}
