import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../controls/runes/Glyphs.tsx';
import { type Tab, useSecondTab } from '../core/screens.ts';
import { TopBar } from './TopBar.tsx';

function Tabs({ current }: { current?: Tab }): VNode {
  const place = useSecondTab();
  const tabs: [Tab, string, string][] = [
    ['Cast', '#/', 'M12 4l9 16H3z'],
    ['Runes', place, 'M12 7v13M12 7L4 5v13l8 2l8-2V5z'],
    ['Fumble', '#/fumble', 'M14 3L6 14h6l-2 7l8-11h-6z'],
    ['Sorcerer', '#/sorcerer', 'M3 19h18M6 19L13 3l1 6l4 10M11 14h2'],
    ['Journal', '#/journal', 'M5 4h14v16H5zM9 9h6M9 13h6'],
  ];
  return (
    <nav class="tabs">
      {tabs.map(([tab, link, path]) => (
        <a key={tab} href={link} aria-current={tab === current ? 'page' : undefined}>
          <Icon path={path} />
          {/* The second is named for what it opens. */}
          {link === place ? `${place[2]?.toUpperCase()}${place.slice(3)}` : tab}
        </a>
      ))}
    </nav>
  );
}

export function Frame({ tab, children }: { tab?: Tab; children: ComponentChildren }): VNode {
  return (
    <>
      <TopBar />
      <main>{children}</main>
      <Tabs current={tab} />
    </>
  );
}
