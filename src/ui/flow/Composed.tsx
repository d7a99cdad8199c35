import type { VNode } from 'preact';
import type { Pursuits } from '../../worker/types.ts';
import { DeadEnd } from '../controls/layout/Page.tsx';
import type { Remote } from '../core/modules.ts';
import { route } from '../core/route.ts';
import { PlanPage } from './PlanPage.tsx';

/** Work that is composed on a screen of its own, and only started here. */
export function Composed({ of, pursuit, link }: { of: Remote<Pursuits>; pursuit: string; link: string }): VNode {
  if (Object.keys(route.value.params).length) return <PlanPage of={of} pursuit={pursuit} />;
  return (
    <DeadEnd
      title="First, what is it?"
      text="Compose it as usual, then tap “Work on it in sittings”."
      way="Compose it"
      link={link}
    />
  );
}
