import type { VNode } from 'preact';
import { Modifiers, Spending } from '../../../games/d100/screens/Spending.tsx';
import { Compose } from '../../../ui/controls/draft/Compose.tsx';
import { OnWhom } from '../../../ui/controls/draft/OnWhom.tsx';
import { PinnedTitle } from '../../../ui/controls/draft/PinnedTitle.tsx';
import { Stepper } from '../../../ui/controls/draft/Stepper.tsx';
import { LinkChoice } from '../../../ui/controls/fields/LinkFields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { DeadEnd } from '../../../ui/controls/layout/Page.tsx';
import { startAction } from '../../../ui/core/commands.ts';
import { useDraft } from '../../../ui/core/drafts.ts';
import { intent } from '../../../ui/core/modules.ts';
import { route } from '../../../ui/core/route.ts';
import { Grimoire } from './Grimoire.tsx';
import { RULES } from './modules.ts';

const TARGETS = { unwilling: 'Unwilling', willing: 'Willing', unconscious: 'Unconscious' };

function Spell({ id }: { id: string }): VNode | null {
  const given = { spell: id, params: route.value.params };
  const view = useDraft(RULES, 'preview', (params) => ({ ...given, params }));
  if (view === undefined) return null;
  if (view === null)
    return (
      <DeadEnd
        title="No such spell"
        text="This link names a spell that the sorcerer in play does not have."
        way="Open the grimoire"
        link="#/grimoire"
      />
    );
  const head = <PinnedTitle name={view.name} of={view} />;
  return (
    <Compose
      runes={view.runes}
      says={view.effect}
      head={head}
      forecast={view}
      dice="d100"
      what={intent(RULES, 'cast', given)}
    >
      {view.dials.map((dial) => (
        <Stepper key={dial.param} dial={dial} />
      ))}
      {view.resisted && <LinkChoice name="The target is" param="target" options={TARGETS} value={view.target} />}
      <LinkChoice name="Cast from" param="from" options={view.sources} value={view.from} />
      <div class="links">
        <OnWhom aim={view.aim} />
        <Modifiers />
        <Quiet label="Abort it" onClick={() => startAction(intent(RULES, 'abort', given))} />
        <Spending paying={view.paying} />
      </div>
    </Compose>
  );
}

export function Cast(): VNode {
  const [, id] = route.value.path;
  return id ? <Spell id={id} /> : <Grimoire />;
}
