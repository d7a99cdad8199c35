import type { VNode } from 'preact';
import { Check } from '../../../ui/controls/Choice.tsx';
import { NumberField } from '../../../ui/controls/Fields.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act, intent } from '../../../ui/core/commands.ts';
import { Spells } from './Spells.tsx';

export function Skills(): VNode | null {
  const view = useView('grimoire', 'skills', null);
  if (!view) return null;
  const { learning, legend, rank, limit, memory } = view;
  const setLegend = (changes: Partial<typeof legend>): Promise<void> =>
    act(intent('d100', 'setDetails', { legend: { ...legend, ...changes } }));
  return (
    <>
      <Check
        label="A sorcerer by profession"
        checked={learning.sorcerer}
        onChange={(sorcerer) => act(intent('grimoire', 'setTraits', { sorcerer }))}
      />
      <p class="hint">
        Manipulation limit {limit} · {memory} levels in mind at most
      </p>
      <div class="fields">
        <NumberField
          label="Sorcery, %"
          most={9999}
          value={learning.sorcery || null}
          onChange={(sorcery) => act(intent('grimoire', 'setTraits', { sorcery: sorcery ?? 0 }))}
        />
        <NumberField
          label="Armour points worn"
          value={legend.armour || null}
          onChange={(armour) => setLegend({ armour: armour ?? 0 })}
        />
        <NumberField
          label="Usual SR"
          most={99}
          placeholder={`${rank}`}
          value={legend.rank}
          onChange={(typed) => setLegend({ rank: typed })}
        />
      </div>
      <Spells view={view} />
    </>
  );
}
