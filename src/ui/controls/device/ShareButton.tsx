import type { VNode } from 'preact';
import { lazy } from '../../core/lazy.tsx';
import { route } from '../../core/route.ts';
import type { Shared } from '../../share/telling.ts';
import { Button } from '../layout/Buttons.tsx';

const SharePanel = lazy(() => import('../../share/SharePanel.tsx'), 'SharePanel');

export function ShareButton({ main, ...shared }: Shared & { main?: boolean }): VNode {
  return (
    <>
      <Button kind={main ? 'main' : 'quiet'} label="Share" opens="share" />
      {route.value.panel === 'share' && <SharePanel {...shared} />}
    </>
  );
}
