import type { ComponentChildren, VNode } from 'preact';
import type { Tab } from '../core/screens.ts';
import { Tabs } from './Tabs.tsx';
import { TopBar } from './TopBar.tsx';
/** What lies around every screen. */
export function Frame({ tab, children }: { tab?: Tab; children: ComponentChildren }): VNode {
  return (
    <>
      <TopBar />
      <main>{children}</main>
      <Tabs current={tab} />
    </>
  );
}
