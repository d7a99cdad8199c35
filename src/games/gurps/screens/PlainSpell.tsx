import type { VNode } from 'preact';
import { Compose } from '../../../ui/controls/draft/Compose.tsx';
import { OnWhom } from '../../../ui/controls/draft/OnWhom.tsx';
import { LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { Title } from '../../../ui/controls/layout/Page.tsx';
import { intent, useView } from '../../../ui/core/modules.ts';
import { route } from '../../../ui/core/route.ts';
import { playing } from '../../../ui/core/worker.ts';
import { Modifiers } from './Modifiers.tsx';
import { GURPS_RULES } from './modules.ts';
import { SpellDials, SpellModifiers } from './SpellDials.tsx';

export function PlainSpell(): VNode | null {
  const { params } = route.value;
  const view = useView(GURPS_RULES, 'spellPreview', params);
  if (!view) return null;
  const what = playing.value?.game === 'gurps' ? intent(GURPS_RULES, 'castSpell', params) : undefined;
  return (
    <Compose runes={view.seal} head={<Title>{view.spell.name}</Title>} forecast={view} dice="3d6" what={what}>
      {!view.energyDial && (
        <LinkNumber label="Energy, before any break for skill" param="energy" placeholder={`${view.energy ?? '?'}`} />
      )}
      <SpellDials view={view} />
      <div class="links">
        <OnWhom aim={view.aim} />
        <Modifiers>
          <SpellModifiers view={view} />
          <LinkNumber label="Seconds that the casting takes" param="takes" least={1} most={999_999} />
        </Modifiers>
      </div>
    </Compose>
  );
}
