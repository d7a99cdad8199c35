import type { VNode } from 'preact';
import { Panel } from '../controls/layout/Panel.tsx';
import { turnBack } from '../core/commands.ts';
import { close } from '../core/route.ts';
import { playing } from '../core/worker.ts';
import { Clock } from './Clock.tsx';
import { PoolPanels } from './PoolPanels.tsx';

/** What the top bar opens, and the question that can come before an Undo. */
export function TopPanels(): VNode {
  const { undo } = playing.value ?? {};
  return (
    <>
      <PoolPanels />
      <Panel id="top:clock" title="The clock">
        <Clock />
      </Panel>
      <Panel id="top:rest" title="Rest">
        <Clock toRest />
      </Panel>
      <Panel id="top:undo" title={undo?.beforeUndo ?? ''} done="Yes: leave it given">
        <p>Undo cannot reach another phone. If it was taken, you would both have it.</p>
        <button type="button" class="second" onClick={() => close(() => undo && turnBack('undo', undo.n, true))}>
          No: undo the gift
        </button>
      </Panel>
    </>
  );
}
