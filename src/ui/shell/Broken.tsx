import type { VNode } from 'preact';
import { RawData } from '../controls/device/RawData.tsx';
import { Empty } from '../controls/layout/Page.tsx';
import { go } from '../core/route.ts';

export function Broken({ why }: { why: string }): VNode {
  const restart = (): void => {
    // Not to the same screen, which may throw again.
    go('#/', 'replaceState');
    location.reload();
  };
  return (
    <Empty title="Something went wrong" text={`${why} Your sorcerer is as last saved.`}>
      <button type="button" class="main" onClick={restart}>
        Reload
      </button>
      <RawData />
    </Empty>
  );
}
