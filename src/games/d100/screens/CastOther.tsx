import type { VNode } from 'preact';
import { Compose } from '../../../ui/controls/draft/Compose.tsx';
import { OnWhom } from '../../../ui/controls/draft/OnWhom.tsx';
import { PinnedTitle } from '../../../ui/controls/draft/PinnedTitle.tsx';
import { DeadEnd } from '../../../ui/controls/layout/Page.tsx';
import { useDraft } from '../../../ui/core/drafts.ts';
import { intent } from '../../../ui/core/modules.ts';
import { route } from '../../../ui/core/route.ts';
import { D100_RULES } from './modules.ts';
import { Modifiers, Spending } from './Spending.tsx';
export function CastOther(): VNode | null {
  const { path, params } = route.value;
  const given = { spell: path[1] ?? '', params };
  const view = useDraft(D100_RULES, 'otherPreview', (draft) => ({ ...given, params: draft }));
  if (view === undefined) return null;
  if (view === null)
    return (
      <DeadEnd
        title="No such spell"
        text="This link names a spell that the sorcerer in play does not have."
        way="Go to Cast"
        link="#/"
      />
    );
  return (
    <Compose
      head={<PinnedTitle name={view.name} of={view} />}
      forecast={view}
      dice="d100"
      what={intent(D100_RULES, 'castOther', given)}
    >
      <p>{view.does}</p>
      <div class="links">
        <OnWhom aim={view.aim} />
        <Modifiers />
        <Spending paying={view.paying} />
      </div>
    </Compose>
  );
}
