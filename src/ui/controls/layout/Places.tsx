import type { VNode } from 'preact';
import { useTraditions } from '../../core/screens.ts';
import { playing } from '../../core/worker.ts';
import { Link } from './Buttons.tsx';

interface Props {
  of?: string[];
  /** This link is left out, as the player is there or has it as a tab. */
  besides?: string;
}

export function Places({ of = playing.value?.traditions ?? [], besides }: Props): VNode {
  const places = useTraditions().flatMap(({ id, places }) => (of.includes(id) ? Object.entries(places) : []));
  return (
    <div class="links">
      {places.map(([label, link]) => link !== besides && <Link key={label} kind="quiet" label={label} href={link} />)}
    </div>
  );
}
