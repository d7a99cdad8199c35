import type { VNode } from 'preact';
import { FigureButton } from '../controls/Figure.tsx';
import { openSheet } from './route.ts';
import { playing } from './rules.ts';

export function TopBar(): VNode | null {
  if (!playing.value) return null;
  const { pools, time } = playing.value;
  return (
    <header class="top">
      <div class="pools">
        {pools.map(({ id, name, unit, left, most, warning }) => (
          <FigureButton
            key={id}
            name={name}
            class={warning ? 'pool low' : 'pool'}
            onClick={() => openSheet(`top:${id}`)}
          >
            <b>{left}</b>/{most} {id.startsWith('store') ? name : unit}
            {warning && ' !'}
          </FigureButton>
        ))}
      </div>
      <FigureButton name="Game time" class="time" onClick={() => openSheet('top:clock')}>
        {time}
      </FigureButton>
    </header>
  );
}
