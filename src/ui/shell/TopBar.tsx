import type { VNode } from 'preact';
import { FigureButton } from '../controls/FigureButton.tsx';
import { openPanel } from '../core/route.ts';
import { playing } from '../core/worker.ts';

export function TopBar(): VNode | null {
  if (!playing.value) return null;
  const { pools, stored, time, hasSatchel } = playing.value;
  return (
    <header class="top">
      <div class="pools">
        {pools.map(
          ({ id, name, unit, left, most, warning, stored }) =>
            !stored && (
              <FigureButton
                key={id}
                name={name}
                class={warning ? 'pool low' : 'pool'}
                onClick={() => openPanel(`top:${id}`)}
              >
                <b>{left}</b>/{most} {unit}
                {warning && '!'}
              </FigureButton>
            ),
        )}
        {stored !== undefined && (
          <FigureButton name="Stored MP" class="pool" onClick={() => openPanel('top:stored')}>
            <b>{stored}</b> stored
          </FigureButton>
        )}
        {hasSatchel && (
          <a class="button pool" href="#/satchel">
            Satchel
          </a>
        )}
      </div>
      <FigureButton name="Game time" class="time" onClick={() => openPanel('top:clock')}>
        {time}
      </FigureButton>
    </header>
  );
}
