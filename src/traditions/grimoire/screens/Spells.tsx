import { Fragment, type VNode } from 'preact';
import { DoesChoice } from '../../../games/d100/screens/OtherMagic.tsx';
import { Check, LabelledChoice } from '../../../ui/controls/fields/Choice.tsx';
import { Counter, NumberField, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { NamedList } from '../../../ui/controls/fields/NamedList.tsx';
import { Button } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
import { act } from '../../../ui/core/commands.ts';
import { useKept } from '../../../ui/core/kept.ts';
import { intent } from '../../../ui/core/modules.ts';
import { close } from '../../../ui/core/route.ts';
import type { SkillsView } from '../definition.ts';
import { RULES } from './modules.ts';

export const NO_TEXTS = 'A New Sorcery names some spells, but never says what they do. Ask your GM, and note it here.';

const KEPT = { grimoire: 'My grimoire', spirit: 'A bound spirit', item: 'An item', borrowed: 'Another’s grimoire' };

const FIGURES = [
  ['levels', 'Levels', 1, 99],
  ['skill', 'Skill, %', 0, 9999],
  ['minutes', 'Minutes it lasts', 0, 999_999],
  ['die', 'A level rolls 1d…', 0, 100],
  ['price', 'Level 1 costs, L', 0, 999_999],
] as const;

function Training({ view: { starters, training, blank } }: { view: SkillsView }): VNode {
  const [picks, setPicks, forget] = useKept(
    'starting spells',
    starters.map((name) => ({ name, levels: 0, perLevel: '' })),
    [starters, training],
  );
  const spare = picks.reduce((left, { levels }) => left - levels, training.left);

  return (
    <>
      <p class="hint">{NO_TEXTS}</p>
      <p aria-live="polite">
        Levels left to pick: {spare}. Each spell starts at {blank.skill}%.
      </p>
      {picks.map((pick, n) => (
        <Fragment key={pick.name}>
          <Counter
            name={pick.name}
            text={pick.levels ? `level ${pick.levels}` : 'not learnt'}
            value={pick.levels}
            most={Math.min(training.highest, pick.levels + spare)}
            onChange={(levels) => setPicks(picks.with(n, { ...pick, levels }))}
          />
          {pick.levels > 0 && (
            <TextField
              label={`What each level of ${pick.name} does`}
              most={200}
              value={pick.perLevel}
              onChange={(perLevel) => setPicks(picks.with(n, { ...pick, perLevel }))}
            />
          )}
        </Fragment>
      ))}
      <Button
        kind="main"
        label="Learn these"
        disabled={spare === training.left}
        onClick={() => act(intent(RULES, 'train', picks), { saved: forget, after: close })}
      />
    </>
  );
}

export function Spells({ view }: { view: SkillsView }): VNode {
  return (
    <>
      <NamedList
        what="a spell"
        items={view.skills.spells}
        blank={view.blank}
        suggested={view.starters}
        note={({ levels, skill, memorised, perLevel }) =>
          `level ${levels}${levels > view.limit ? ` (past your limit of ${view.limit})` : ''}, ${skill}%, ${memorised} in mind${perLevel && ` · ${perLevel}`}`
        }
        save={(edit) => intent(RULES, 'saveSpell', edit)}
        fields={({ draft, set, field }) => (
          <>
            <div class="fields">
              {FIGURES.map(([name, label, least, most]) => (
                <NumberField
                  key={name}
                  label={label}
                  required={least > 0}
                  least={least}
                  most={most}
                  value={draft[name] || null}
                  onChange={(value) => set({ [name]: value ?? 0 })}
                />
              ))}
              <TextField label="Range" {...field('range')} />
            </div>
            <TextField label="What each level does" most={200} {...field('perLevel')} />
            {draft.die > 0 && <DoesChoice {...field('does')} />}
            <Check label="A living target can resist it" {...field('resisted')} />
            {draft.resisted && <Check label="Overcoming them earns a POW check" {...field('powCheck')} />}
            <LabelledChoice label="Kept in" options={KEPT} {...field('kept')} />
          </>
        )}
      />
      {view.training.left > 0 && (
        <Button kind="second" label={`Pick starting spells (${view.training.left} levels left)`} opens="training" />
      )}
      <Panel id="training" title="Starting spells" cancels>
        <Training view={view} />
      </Panel>
    </>
  );
}
