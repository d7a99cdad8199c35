import type { VNode } from 'preact';
import { Enchant } from '../../../games/gurps/screens/Enchant.tsx';
import { RatingField, type TypedBy } from '../../../games/gurps/screens/RatingField.tsx';
import { Select } from '../../../ui/controls/fields/Choice.tsx';
import { FormNumber } from '../../../ui/controls/fields/Fields.tsx';
import { NamedList } from '../../../ui/controls/fields/NamedList.tsx';
import { Link } from '../../../ui/controls/layout/Buttons.tsx';
import { act } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import type { SkillsView } from '../definition.ts';
import { RULES } from './modules.ts';

export const setTraits = (traits: Partial<SkillsView['skills']>): Promise<void> =>
  act(intent(RULES, 'setTraits', traits));

export function Runesmith({ view, by }: { view: SkillsView; by: TypedBy }): VNode {
  const { skills, ranks, prerequisites, techniques } = view;
  const unmet = prerequisites.filter(({ met }) => !met).map(({ name }) => name);
  return (
    <>
      <Select
        label="Rank (a new character takes at most 2)"
        options={ranks.map((label, id) => ({ id, label }))}
        value={skills.rank}
        onChange={(rank) => setTraits({ rank })}
      />
      <RatingField
        label="Symbol Drawing (Runes)"
        by={by}
        rating={skills.symbolDrawing}
        level={view.symbolDrawing || undefined}
        save={(symbolDrawing) => intent(RULES, 'setTraits', { symbolDrawing })}
      />
      <p class={unmet.length ? 'warning' : 'hint'}>
        {unmet.length ? `Still needed: ${unmet.join(', ')}.` : 'Every prerequisite is met.'}
      </p>
      <Link kind="quiet" label="Enchant as a Runesmith" href="#/enchant/runesmith" />
      <NamedList
        what="a Runesmith’s rune"
        items={skills.techniques}
        blank={{ id: '', name: '', below: 0, bought: 0 }}
        note={(_, n) => techniques[n] ?? ''}
        save={(edit) => intent(RULES, 'saveTechnique', edit)}
        fields={({ field }) => (
          <div class="fields two">
            <FormNumber label="Default: Symbol Drawing minus" most={99} {...field('below')} />
            <FormNumber label="Levels bought" most={99} {...field('bought')} />
          </div>
        )}
      />
    </>
  );
}

export const Forge = (): VNode => <Enchant of={RULES} title="Runesmith’s enchantment" known="Rune" />;
