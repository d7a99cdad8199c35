import type { VNode } from 'preact';
import type { TraditionId } from '../../worker/types.ts';
import { route } from '../core/route.ts';
import { playing } from '../core/worker.ts';
import { TRADITIONS } from '../traditions.ts';

/** Links to the other screens of some traditions, by default those in play. */
export function Places({ of = playing.value?.traditions ?? [] }: { of?: TraditionId[] }): VNode {
  const places = Object.entries<string>(Object.assign({}, ...of.map((id) => TRADITIONS[id].places)));
  const here = route.value.hash.split('?')[0];
  return (
    <div class="links">
      {places.map(
        ([label, link]) =>
          link !== here && (
            <a key={label} class="button quiet" href={link}>
              {label}
            </a>
          ),
      )}
    </div>
  );
}
