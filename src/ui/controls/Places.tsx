import type { VNode } from 'preact';
import { route } from '../core/route.ts';
import { useTraditions } from '../core/screens.ts';
import { playing } from '../core/worker.ts';

interface Props {
  of?: string[];
  /** Leaves out the one that the second tab opens. */
  besidesTab?: boolean;
}

/** Links to the other screens of some traditions, by default those in play. */
export function Places({ of = playing.value?.traditions ?? [], besidesTab }: Props): VNode {
  const all = useTraditions().flatMap(({ id, places }) => (of.includes(id) ? Object.entries(places) : []));
  const here = route.value.hash.split('?')[0];
  const places = all.slice(besidesTab && of.length === 1 ? 1 : 0).filter(([, link]) => link !== here);
  return (
    <div class="links">
      {places.map(([label, link]) => (
        <a key={label} class="button quiet" href={link}>
          {label}
        </a>
      ))}
    </div>
  );
}
