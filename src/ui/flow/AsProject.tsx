import type { VNode } from 'preact';
import type { Params, Pursuits } from '../../worker/types.ts';
import { Link } from '../controls/layout/Buttons.tsx';
import { DeadEnd } from '../controls/layout/Page.tsx';
import { forgetDraft } from '../core/kept.ts';
import type { Remote } from '../core/modules.ts';
import { route } from '../core/route.ts';
import { PlanPage } from './PlanPage.tsx';

interface AsProjectProps {
  to: string;
  label?: string;
  more?: Params;
}

/** This link carries a draft over to Downtime, where it can be worked on in sittings. */
export function AsProject({ to, label = 'Work on it in sittings', more }: AsProjectProps): VNode {
  return (
    <Link
      kind="quiet"
      label={label}
      onClick={() => forgetDraft()}
      href={`#/downtime/${to}?${new URLSearchParams({ ...route.value.params, ...more })}`}
    />
  );
}

/** The work is composed on a screen of its own, and only started here. */
export function ProjectFromDraft({
  of,
  pursuit,
  link,
}: {
  of: Remote<Pursuits>;
  pursuit: string;
  link: string;
}): VNode {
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
