import type { VNode } from 'preact';
import { D100_RULES } from '../../../games/d100/screens/modules.ts';
import { Check } from '../../../ui/controls/fields/Choice.tsx';
import { NumberField } from '../../../ui/controls/fields/Fields.tsx';
import { act } from '../../../ui/core/commands.ts';
import { intent, useView } from '../../../ui/core/modules.ts';
import type { Intent } from '../../../worker/types.ts';
import type { SkillsView } from '../definition.ts';
import { RULES } from './modules.ts';
import { NO_TEXTS, Spells } from './Spells.tsx';

function Sorcery({ skills }: SkillsView): VNode {
  return (
    <NumberField
      label="Sorcery, %"
      most={9999}
      value={skills.sorcery || null}
      save={(sorcery) => intent(RULES, 'setTraits', { sorcery: sorcery ?? 0 })}
    />
  );
}

export function Skills(): VNode | null {
  const view = useView(RULES, 'skills', null);
  if (!view) return null;
  const { skills, legend, rank, limit, memory } = view;
  const setLegend = (changes: Partial<typeof legend>): Intent =>
    intent(D100_RULES, 'setDetails', { legend: { ...legend, ...changes } });
  return (
    <>
      <Check
        label="A sorcerer by profession"
        value={skills.sorcerer}
        onChange={(sorcerer) => act(intent(RULES, 'setTraits', { sorcerer }))}
      />
      <p class="hint">
        Manipulation limit {limit} · {memory} levels in mind at most
      </p>
      <div class="fields">
        <Sorcery {...view} />
        <NumberField
          label="Armour points worn"
          value={legend.armour || null}
          save={(armour) => setLegend({ armour: armour ?? 0 })}
        />
        <NumberField
          label="Usual SR"
          most={99}
          placeholder={`${rank}`}
          value={legend.rank}
          save={(typed) => setLegend({ rank: typed })}
        />
      </div>
      <Spells view={view} />
    </>
  );
}

export function Start(): VNode | null {
  const view = useView(RULES, 'skills', null);
  if (!view) return null;
  return (
    <>
      <Sorcery {...view} />
      <p class="hint">{NO_TEXTS}</p>
      <Spells view={view} />
    </>
  );
}
