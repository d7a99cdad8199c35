import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { RawData } from '../controls/device/RawData.tsx';
import { Button } from '../controls/layout/Buttons.tsx';
import { Notices } from '../controls/layout/Notices.tsx';
import { DeadEnd, Empty } from '../controls/layout/Page.tsx';
import { onScreen } from '../core/commands.ts';
import { lazy } from '../core/lazy.tsx';
import { go, route } from '../core/route.ts';
import { breakDown, broken, playing, status, unreachable } from '../core/worker.ts';
import { Frame } from './Frame.tsx';
import type { ScreenAt } from './screens.ts';
import { Waiting } from './Waiting.tsx';

export const FlowScreen = lazy(() => import('../flow/FlowScreen.tsx'), 'FlowScreen');

function Broken({ why }: { why: string }): VNode {
  const restart = (): void => {
    // The same screen may throw again.
    go('#/', 'replaceState');
    location.reload();
  };
  return (
    <Empty title="Something went wrong" text={`${why} Your sorcerer is as last saved.`}>
      <Button kind="main" label="Reload" onClick={restart} />
      <RawData />
    </Empty>
  );
}

const TopPanels = lazy(() => import('./TopPanels.tsx'), 'TopPanels');
const NoStorage = lazy(() => import('../controls/layout/StandIns.tsx'), 'NoStorage');

/** With no save to read, these screens would look as if the sorcerer were gone. */
function showsTheSave(path: string[], tab?: string): boolean {
  if (tab === 'Sorcerer') return !['about', 'rulings', 'rules'].includes(path[0] ?? '');
  return !path.length || tab === 'Journal';
}

function Current({ screenAt }: { screenAt: ScreenAt }): VNode | null {
  const { path, params, flow } = route.value;
  const slot = playing.value?.slot ?? '';
  useLayoutEffect(() => {
    onScreen.slot = slot;
  }, [slot]);
  if (!status.value) return null;
  if (flow && (flow.standIn || flow.slot === slot)) return <FlowScreen layer={flow} />;
  const screen = screenAt(path);
  if (screen)
    return (
      <screen.Component
        key={`${slot}/${screen.tab === 'Fumble' ? '' : path}/${path[0] === 'import' ? params.code : ''}`}
      />
    );
  return (
    <DeadEnd
      title="No such page"
      text="This link leads nowhere in this version of Runehand."
      way="Go to Cast"
      link="#/"
    />
  );
}

export function App({ screenAt }: { screenAt: ScreenAt }): VNode {
  useErrorBoundary(breakDown);
  const { path, panel, flow } = route.value;
  const tab = screenAt(path)?.tab;
  if (broken.value)
    return (
      <main>
        <div class="stage">
          <Broken why={broken.value} />
        </div>
      </main>
    );
  if (unreachable.value && showsTheSave(path, tab))
    return (
      <Frame tab={tab}>
        <div class="stage">
          <NoStorage why={unreachable.value} />
        </div>
        <Notices />
      </Frame>
    );
  return (
    <Frame tab={tab}>
      <Waiting />
      {/* The key makes a new screen start at its top. */}
      <div class="stage" key={`${path[0]}/${!flow}`}>
        <Current screenAt={screenAt} />
      </div>
      {panel === undefined && <Notices />}
      {playing.value && panel?.startsWith('top:') && <TopPanels />}
    </Frame>
  );
}
