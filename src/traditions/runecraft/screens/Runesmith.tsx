import type { VNode } from 'preact';
import type { Rating } from '../../../games/gurps/definition.ts';
import { RatingField } from '../../../games/gurps/screens/RatingField.tsx';
import { FormNumber } from '../../../ui/controls/Fields.tsx';
import { NamedList } from '../../../ui/controls/NamedList.tsx';
import { Select } from '../../../ui/controls/Select.tsx';
import { act, intent } from '../../../ui/core/commands.ts';
import type { SkillsView } from '../definition.ts';

export const setTraits = (traits: Partial<SkillsView['craft']>): Promise<void> =>
  act(intent('runecraft', 'setTraits', traits));

export function Runesmith({ view, by }: { view: SkillsView; by: Rating['by'] }): VNode {
  const { craft, ranks, prerequisites, techniques } = view;
  const unmet = prerequisites.filter(({ met }) => !met).map(({ name }) => name);
  return (
    <>
      <Select
        label="Rank (a new character takes at most 2)"
        options={ranks.map((label, id) => ({ id, label }))}
        value={craft.rank}
        onPick={(rank) => setTraits({ rank })}
      />
      <RatingField
        label="Symbol Drawing (Runes)"
        by={by}
        rating={craft.symbolDrawing}
        level={view.symbolDrawing || undefined}
        onChange={(symbolDrawing) => setTraits({ symbolDrawing })}
      />
      <p class={unmet.length ? 'warning' : 'hint'}>
        {unmet.length ? `Still needed: ${unmet.join(', ')}.` : 'Every prerequisite is met.'}
      </p>
      <a class="button quiet" href="#/enchant/runesmith">
        Enchant as a Runesmith
      </a>
      <NamedList
        what="a Runesmith’s rune"
        items={craft.techniques}
        blank={{ name: '', below: 0, bought: 0 }}
        note={(_, n) => techniques[n] ?? ''}
        save={(edit) => intent('runecraft', 'saveTechnique', edit)}
        fields={(draft, set) => (
          <div class="fields two">
            <FormNumber
              label="Default: Symbol Drawing minus"
              most={99}
              value={draft.below}
              onChange={(below) => set({ below })}
            />
            <FormNumber label="Levels bought" most={99} value={draft.bought} onChange={(bought) => set({ bought })} />
          </div>
        )}
      />
    </>
  );
}
