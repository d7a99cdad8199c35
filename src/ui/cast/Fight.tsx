import type { VNode } from 'preact';
import type { CastList } from '../../worker/types.ts';
import { FigureButton, Link, Quiet } from '../controls/layout/Buttons.tsx';
import { act } from '../core/commands.ts';
import { FIGHT, intent } from '../core/modules.ts';
import { openPanel } from '../core/route.ts';
import { shield } from '../core/shield.ts';
import { playing } from '../core/worker.ts';

function aim(id: string): void {
  shield();
  act(intent(FIGHT, 'aim', { id }), { run: 'aim', quiet: true });
}

/** A tap on a person aims at them, and a second tap opens them. */
export function Fight({ list: { people } }: { list: CastList }): VNode {
  const { round, time } = playing.value ?? {};

  return (
    <>
      {people.length > 0 && (
        <fieldset class="people" aria-label="People">
          {people.map(({ person: { id, name, side }, picked }) => (
            <button
              type="button"
              key={id}
              aria-pressed={picked}
              onClick={() => (picked ? openPanel(`person:${id}`) : aim(id))}
            >
              <b>{name}</b> <small>{picked ? 'edit' : side}</small>
            </button>
          ))}
        </fieldset>
      )}
      <div class="links small tight">
        <Quiet label="+ Someone" opens="person:" />
        <Link kind="quiet" label="+ Effect" href="#/effect" />
        {round && (
          <FigureButton name="Game time" class="quiet" onClick={() => openPanel('top:clock')}>
            {time?.slice(-5)}
          </FigureButton>
        )}
        <Quiet
          label={round ? 'End the fight' : 'Start a fight'}
          onClick={() => act(intent(FIGHT, round ? 'end' : 'start', null), { quiet: !round })}
        />
      </div>
    </>
  );
}
