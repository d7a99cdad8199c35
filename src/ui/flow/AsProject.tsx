import type { VNode } from 'preact';
import type { Params } from '../../worker/types.ts';
import { forgetDraft } from '../core/kept.ts';
import { route } from '../core/route.ts';

/** Carries a draft over to Downtime, where it can be worked on in sittings. */
export function AsProject({
  to,
  label = 'Work on it in sittings',
  more,
}: {
  to: string;
  label?: string;
  more?: Params;
}): VNode {
  return (
    <a
      class="button quiet"
      onClick={() => forgetDraft()}
      href={`#/downtime/${to}?${new URLSearchParams({ ...route.value.params, ...more })}`}
    >
      {label}
    </a>
  );
}
