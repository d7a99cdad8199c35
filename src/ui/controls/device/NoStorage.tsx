import type { VNode } from 'preact';
import { Empty } from '../layout/Page.tsx';
import { RawData } from './RawData.tsx';

/** For when the database is lost or denied. Nobody can tell whether it holds a sorcerer. */
export function NoStorage({ why }: { why: string }): VNode {
  return (
    <Empty
      title="The save cannot be reached"
      text="Any sorcerer here is as last saved. Reload, or close the app and open it again. If this browser blocks site data, allow it. Look-ups and calculators still work."
    >
      <p class="hint" role="alert">
        {why}
      </p>
      <button type="button" class="main" onClick={() => location.reload()}>
        Reload
      </button>
      <a class="button" href="#/fumble">
        Look up a fumble
      </a>
      <RawData />
    </Empty>
  );
}
