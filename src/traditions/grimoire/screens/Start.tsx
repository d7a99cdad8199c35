import type { VNode } from 'preact';
import { NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';
import { NO_TEXTS, Spells } from './Spells.tsx';

export function Start(): VNode | null {
  const view = useView(RULES, 'skills', null);
  if (!view) return null;
  return (
    <>
      <NumberField
        label="Sorcery, %"
        most={9999}
        value={view.skills.sorcery || null}
        save={(sorcery) => intent(RULES, 'setTraits', { sorcery: sorcery ?? 0 })}
      />
      <p class="hint">{NO_TEXTS}</p>
      <Spells view={view} />
    </>
  );
}
