import type { VNode } from 'preact';
import { FigureButton } from '../controls/FigureButton.tsx';
import { act } from '../core/commands.ts';
import { FIGHT, intent } from '../core/modules.ts';
import { go, openPanel, route } from '../core/route.ts';
import { shield } from '../core/shield.ts';
import { playing } from '../core/worker.ts';

function nextRound(from: number): void {
  shield();
  // A result has been read by now, and what the round brings is on the Cast list.
  if (route.value.flow && !playing.value?.open) go('#/');
  act(intent(FIGHT, 'nextRound', { from }));
}

export function TopBar(): VNode | null {
  if (!playing.value) return null;
  const { top, time, round, hasSatchel } = playing.value;
  return (
    <header class="top">
      <div class="pools">
        {top.map(({ id, name, unit, left, most, warning, inStores }) => (
          <FigureButton
            key={id}
            name={name}
            class={warning ? 'pool low' : 'pool'}
            onClick={() => openPanel(`top:${id}`)}
          >
            <b>{left}</b>
            {most && `/${most}`}{' '}
            <span>
              {unit}
              {inStores !== undefined && ` +${inStores}`}
              {warning && ' !'}
            </span>
          </FigureButton>
        ))}
        {hasSatchel && (
          <a class="button pool" href="#/satchel">
            Satchel
          </a>
        )}
      </div>
      {round ? (
        <FigureButton name="Next round" class="round" live onClick={() => nextRound(round)}>
          Round {round} <b>Next ›</b>
        </FigureButton>
      ) : (
        <FigureButton name="Game time" class="time" onClick={() => openPanel('top:clock')}>
          {time}
        </FigureButton>
      )}
    </header>
  );
}
