import type { VNode } from 'preact';
import { route } from '../core/route.ts';
import { useTraditions } from '../core/screens.ts';
import { playing } from '../core/worker.ts';

/** Links to the other screens of some traditions, by default those in play. */
export function Places({ of = playing.value?.traditions ?? [] }: { of?: string[] }): VNode {
  const places = useTraditions().flatMap(({ id, places }) => (of.includes(id) ? Object.entries(places) : []));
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
