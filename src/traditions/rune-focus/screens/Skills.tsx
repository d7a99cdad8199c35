import type { VNode } from 'preact';
import { FormNumber } from '../../../ui/controls/fields/Fields.tsx';
import { NamedList } from '../../../ui/controls/fields/NamedList.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';

export function Skills(): VNode | null {
  const view = useView(RULES, 'skills', null);
  if (!view) return null;
  if (!view.used)
    return (
      <a class="button quiet" href="#/rulings">
        Rune Lore covers every rune. To learn them one by one, see Rulings.
      </a>
    );
  return (
    <NamedList
      what="a rune maneuver"
      items={view.runes}
      blank={{ id: '', name: '', level: 10 }}
      note={({ level }) => `level ${level}, a Hard maneuver of Rune Lore ${view.lore}`}
      save={(edit) => intent(RULES, 'saveManeuver', edit)}
      fields={(draft, set) => (
        <FormNumber label="Level" most={99} value={draft.level} onChange={(level) => set({ level })} />
      )}
    />
  );
}
